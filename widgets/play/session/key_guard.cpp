#include "widgets/play/session/key_guard.h"

#include "model/game/wording/narration.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWindow>

namespace mattock {

namespace {

bool isModifierKey(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_AltGr
           || key == Qt::Key_Meta;
}

/// Each Esc backs out of one thing, so a held one would go on to leave the game.
bool isHeldEscape(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Escape && event.isAutoRepeat();
}

} // namespace

void KeyGuard::follow(PlaySession& session, QWidget& canvas)
{
    m_session = &session;
    m_canvas = &canvas;
    m_hold.reset();
    if (QWindow* window = canvas.window()->windowHandle()) {
        window->installEventFilter(this);
    }
}

bool KeyGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (m_session == nullptr || m_canvas == nullptr) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress && m_session->chore()) {
        m_session->interrupt();
        // A click on a control still works it.
        return m_canvas->window()->childAt(static_cast<QMouseEvent*>(event)->position().toPoint())
               == m_canvas;
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                       || event->type() == QEvent::KeyRelease;
    const bool takes = isKey && filterKey(*watched, *static_cast<QKeyEvent*>(event));
    if (takes) {
        event->accept();
    }
    return takes;
}

/// X11 repeats a key as a release and a press at the same instant. Qt marks the press as a repeat only if it
/// had arrived when the release was read, which on a busy machine it often has not. Such a press is sent
/// again, marked.
bool KeyGuard::filterKey(QObject& window, QKeyEvent& event)
{
    const std::pair<quint32, quint64> stroke{event.nativeScanCode(), event.timestamp()};
    if (event.type() == QEvent::KeyRelease) {
        m_release = stroke;
        return false;
    }
    if (isModifierKey(event.key())) {
        return false;
    }
    const bool isUnmarkedRepeat = !event.isAutoRepeat() && stroke.first != 0 && stroke == m_release;
    if (event.type() == QEvent::ShortcutOverride) {
        // Rewinding and zooming may repeat as they like.
        const bool isOfGame = !event.modifiers().testFlag(Qt::ControlModifier);
        return interrupts(event) || isHeldEscape(event) || (isUnmarkedRepeat && isOfGame);
    }
    if (isUnmarkedRepeat) {
        QKeyEvent marked{QEvent::KeyPress, event.key(), event.modifiers(), event.text(), true};
        QCoreApplication::sendEvent(&window, &marked);
        return true;
    }
    return !admits(event);
}

bool KeyGuard::interrupts(const QKeyEvent& event) const
{
    return m_session->chore() || (event.key() == Qt::Key_Escape && m_session->isWalking());
}

bool KeyGuard::admits(const QKeyEvent& event)
{
    if (event.isAutoRepeat()) {
        return !interrupts(event) && !isHeldEscape(event) && mayRepeat();
    }
    if (interrupts(event)) {
        m_session->interrupt();
        m_hold.reset();
        return false;
    }
    const Run& run = m_session->run();
    m_hold = Hold{Vigil{run}, run.over(), run.arena.has_value()};
    return true;
}

bool KeyGuard::mayRepeat()
{
    if (!m_hold) {
        return false;
    }
    const Run& run = m_session->run();
    if (run.over() != m_hold->beganOver || run.arena.has_value() != m_hold->beganInArena) {
        m_hold.reset();
    } else if (const Verdict alarm = m_hold->vigil.alarm(run)) {
        m_hold.reset();
        Q_EMIT m_session->remarked(
            PlaySession::tr("%1 Press the key again to go on.").arg(qt(narrate(*alarm))));
    }
    return m_hold.has_value();
}

} // namespace mattock
