#pragma once

#include "widgets/play/session/play_session.h"

#include <QPointer>
#include <QWidget>

class QKeyEvent;

namespace mattock {

/// Sees a window's keys and clicks before its controls and shortcuts do. Any of them stops a chore, and does
/// nothing else. A key that is held stops repeating when the player should look up, until it is pressed
/// afresh.
class KeyGuard : public QObject {
public:
    /// A key that is down by now belongs to the run before.
    void follow(PlaySession& session, QWidget& canvas);
    void release() { m_session.clear(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// True if the event is to go no further.
    bool filterKey(QObject& window, QKeyEvent& event);
    /// Whether the key is to stop what the hero does by themselves.
    bool interrupts(const QKeyEvent& event) const;
    /// False if the key is to do nothing more.
    bool admits(const QKeyEvent& event);
    bool mayRepeat();

    struct Hold {
        Vigil vigil;
        bool beganOver;
        bool beganInArena;
    };

    QPointer<PlaySession> m_session;
    QPointer<QWidget> m_canvas;
    /// Absent once the key that is down has been stopped.
    std::optional<Hold> m_hold;
    /// The scan code and the time of the last release.
    std::pair<quint32, quint64> m_release;
};

} // namespace mattock
