#pragma once

#include "widgets/play/session/key_guard.h"
#include "widgets/play/session/play_session.h"
#include "widgets/workspace/workspace.h"

#include <QFrame>
#include <QPointer>

class QTabWidget;

namespace mattock {

class MessageLog;
class PlayLayer;
class PlaySounds;
class RunPage;

/// The whole of a player's interface: a run on a canvas, and the docks that go with it. The editor's playtest
/// and the plain player both show one.
class PlayView : public QObject {
    Q_OBJECT

public:
    /// `window` owns the parts that float over the canvas until there is one.
    explicit PlayView(QWidget& window);
    PlayView(const PlayView&) = delete;
    PlayView& operator=(const PlayView&) = delete;
    ~PlayView() override;

    /// The window takes these over.
    const std::vector<Workspace::Panel>& panels() const { return m_panels; }
    /// For a menu. They are on only during a run.
    const QList<QAction*>& actions() const { return m_actions; }
    PlaySounds& sounds() const { return *m_sounds; }
    /// Null unless a run is under way.
    PlaySession* session() const { return m_session.get(); }

    /// Takes over the canvas's scene, camera and layers.
    void start(Canvas& canvas, std::unique_ptr<PlaySession> session,
               const std::shared_ptr<const ThemeArt>& art);
    /// Hands back the run, for whoever wants to go on with it later.
    std::unique_ptr<PlaySession> stop();
    /// They lie above the game, for this and later runs.
    void setExtraLayers(std::vector<CanvasLayer*> layers);
    /// Shows or hides the pages, commands and keys that only the built-in game has. A run does so by itself.
    void offerGame(bool hasGame);
    /// What a player is told before they give up.
    void setCostOfGivingUp(const QString& sentence) { m_costOfGivingUp = sentence; }
    /// Adds a line to the log.
    void say(const QString& sentence);

Q_SIGNALS:
    /// After every action, amendment and rewind. Queue any slot that starts or stops a run.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSide();
    void makeActions();
    QList<QAction*> makeHeroActions();
    void askToGiveUp();
    void showPage(int index);
    void showOverlays();

    std::vector<Workspace::Panel> m_panels;
    QList<QAction*> m_actions;
    /// Those among them that only the built-in game has.
    QList<QAction*> m_gameActions;
    QAction* m_oldSchool = nullptr;
    QAction* m_rest = nullptr;
    QAction* m_flee = nullptr;
    QString m_costOfGivingUp;
    KeyGuard m_keys;
    std::optional<bool> m_offersGame;
    MessageLog* m_log;
    QTabWidget* m_tabs = nullptr;
    std::vector<RunPage*> m_pages;
    RunPage* m_minimap;
    QPointer<RunPage> m_plan;
    QPointer<QFrame> m_help;
    PlaySounds* m_sounds = nullptr;
    QPointer<Canvas> m_canvas;
    std::vector<CanvasLayer*> m_extraLayers;
    std::unique_ptr<PlaySession> m_session;
    std::unique_ptr<PlayLayer> m_layer;
};

} // namespace mattock
