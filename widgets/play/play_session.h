#pragma once

#include "model/play/replay.h"

#include <QObject>
#include <QTimer>

namespace mattock {

/// One run in the window. Every action goes through here, and is recorded.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// Throws a `Failure` if there is nowhere to stand.
    explicit PlaySession(Replay setup);

    const Run& run() const { return m_run; }
    const Replay& replay() const { return m_replay; }

    /// False if the rules refuse it.
    bool act(const Action& action);
    /// Takes what lies here, or else the stairs.
    void interact();
    /// Uses or equips a stack of the bag, whichever it is for.
    void useStack(int index);
    /// Attacks a neighbour, or walks there a step at a time until something comes into view or hurts.
    void goTo(Point cell);
    /// The way to a cell over ground that the player knows; empty if there is none.
    std::vector<Point> routeTo(Point cell) const;

Q_SIGNALS:
    void turned(const mattock::Events& events);
    void refused(const mattock::Refusal& refusal);

private:
    bool perform(const Action& action);
    void walkOn();
    bool inDanger() const;

    Replay m_replay;
    Run m_run;
    /// The cells still to walk, the next one last.
    std::vector<Point> m_route;
    QTimer m_pace;
};

} // namespace mattock
