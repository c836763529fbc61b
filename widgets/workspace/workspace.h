#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/common/document/document.h"

#include <QDockWidget>
#include <QMenu>

namespace mattock {

struct Replay;

/// One of the window's places: a canvas with bars round it, and the docks and menu that go with it.
class Workspace : public QWidget {
    Q_OBJECT

public:
    struct Panel {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        /// At first start.
        QSize size;
    };

    enum class Zoom { In, Out, LifeSize, Fit };

    explicit Workspace(const QString& menuTitle);

    Canvas& canvas() { return *m_canvas; }
    QMenu& menu() { return *m_menu; }
    /// The window takes these over.
    const std::vector<Panel>& panels() const { return m_panels; }

    /// What is on the canvas, as a level to play; null if there is nothing.
    virtual std::shared_ptr<const Level> level() const = 0;
    /// Whether previews are drawn with their lights.
    virtual void setLit(bool /*lit*/) {}
    /// What takes the keys when the workspace comes to the front.
    virtual QWidget& mainView() { return *m_canvas; }
    virtual void zoom(Zoom step);

    /// Asks for the piece that a problem is in, or else for its place in a flow or in the content.
    void goToCause(const Problem& problem);

    /// Hides the bars, and leaves the canvas to the game until it is handed back.
    void setPlaying(bool playing);

Q_SIGNALS:
    /// An undo or redo changed something that this workspace shows.
    void attentionWanted();
    void message(const QString& text);
    /// To be opened in Generate.
    void levelChosen(const mattock::LevelOrder& order);
    /// To be opened in Paint.
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);
    /// To be opened in Flow.
    void flowChosen(const mattock::FlowPlace& place);
    /// The record that it is to be mended in, if there is one, is to be opened in Content.
    void recordWanted(const mattock::Problem& problem);
    /// `level()` is to be played.
    void playWanted();
    /// To be watched on this canvas, from after its first `step` steps.
    void replayChosen(const std::shared_ptr<const mattock::Replay>& replay, int step);

protected:
    /// Puts the workspace's own scene on the canvas again.
    virtual void restoreCanvas() = 0;
    /// Whether the canvas is the game's just now, and must be left alone.
    bool playing() const { return m_playing; }
    void arrange(QWidget* header, QWidget* middle, QWidget* footer = nullptr);
    void addPanel(QDockWidget* dock, Qt::DockWidgetArea area, QSize size)
    {
        m_panels.push_back({dock, area, size});
    }

private:
    Canvas* m_canvas;
    QMenu* m_menu;
    std::vector<Panel> m_panels;
    QList<QWidget*> m_bars;
    bool m_playing = false;
};

} // namespace mattock
