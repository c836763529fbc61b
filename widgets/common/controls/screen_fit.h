#pragma once

#include <QScreen>
#include <QWidget>

// Windows are laid out for 1280×720, but a small or scaled screen has less room than that.
namespace mattock {

/// What the window's screen has room for, inside a frame and a title bar.
inline QSize roomOnScreen(const QWidget& window)
{
    return window.screen()->availableSize().shrunkBy({4, 32, 4, 8});
}

/// For a main window that has not been opened before.
inline QSize usualSizeOf(const QWidget& window)
{
    return (window.screen()->availableSize() * 0.9).expandedTo({1280, 720}).boundedTo({1720, 1040});
}

/// Shows a main window, maximised if it would otherwise hang over the edge of the screen.
inline void showWithinScreen(QWidget& window)
{
    if (const QSize room = roomOnScreen(window); window.size().boundedTo(room) != window.size()) {
        window.setWindowState(window.windowState() | Qt::WindowMaximized);
    }
    window.show();
}

inline void resizeWithinScreen(QWidget& dialog, QSize wanted)
{
    dialog.resize(wanted.boundedTo(roomOnScreen(dialog)));
}

} // namespace mattock
