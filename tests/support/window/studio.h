#pragma once

#include "app/window/main_window.h"
#include "widgets/play/session/play_session.h"

#include <QDialog>
#include <QListWidget>
#include <QTemporaryDir>
#include <QTest>

namespace mattock::test {

/// The real main window, with settings of its own, driven only by mouse and key events.
class Studio {
public:
    Studio();

    MainWindow& window() { return *m_window; }
    const Project& project() { return m_window->document().project(); }
    Canvas& canvas() { return m_window->workspace().canvas(); }
    /// The map on the canvas.
    const Map& map() { return *canvas().scene().map; }
    const Run& run() { return m_window->playtest().session()->run(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    template <class T = QWidget>
    T& find(const QString& name)
    {
        T* found = m_window->findChild<T*>(name);
        if (found == nullptr) {
            throw std::invalid_argument{"the window has nothing named " + name.toStdString()};
        }
        return *found;
    }

    /// To whichever widget has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of a field and presses Enter.
    void type(const QString& field, const QString& text);
    /// Picks an entry of a combo box by its text, with the arrow keys.
    void choose(const QString& box, const QString& text);
    void click(QWidget& widget, std::optional<QPoint> at = {});
    /// Clicks the visible button of an action.
    void clickAction(const QString& name);
    /// Runs a command as choosing it from its menu does.
    void command(const QString& name);
    /// Clicks a page of the palette, and then an ink on it.
    void pickInk(const QString& page, const QString& ink);

    void hover(QPointF onMap);
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Point cell);
    /// Presses at the first position and releases at the last, with one move to each between.
    void drag(const std::vector<QPointF>& onMap, Qt::MouseButton button = Qt::LeftButton);
    void drag(Point from, Point to) { drag({centreOf(from), centreOf(to)}); }

    /// Runs `answer` on the next modal dialog to open.
    void onDialog(std::function<void(QDialog&)> answer);
    /// Types `path` into the next file dialog to open, and presses Enter.
    void onFileDialog(const QString& path);
    /// The colour that the canvas shows at a position on the map.
    QColor colorAt(QPointF onMap);
    /// The canvas as its redraws have left it on the screen, where `grab` would paint all of it afresh.
    QImage canvasOnScreen();

    GenerateSession& generating() { return find<GenerateWorkspace>("generate").session(); }
    /// Waits until Generate has caught up, and returns its level.
    std::shared_ptr<const Level> generated();

private:
    QPoint inWindow(QPointF onMap);

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace mattock::test
