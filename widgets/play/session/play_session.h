#pragma once

#include "model/game/replay/replay.h"
#include "widgets/play/session/aim.h"

#include <QTimer>

namespace mattock {

/// One run in the window. Every action goes through here, and is recorded.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// After the first `position` steps of `replay`. Throws a `Failure` if there is nowhere to stand, or if
    /// the replay does not come out as it was recorded.
    explicit PlaySession(Replay replay, int position = 0);
    explicit PlaySession(Timeline timeline);

    const Run& run() const { return m_timeline.run(); }
    const Timeline& timeline() const { return m_timeline; }

    /// False if the rules refuse it.
    bool act(const Action& action);
    void amend(const Amendment& amendment);
    /// Does the obvious thing, and runs a plan at a pace that can be followed.
    void interact();

    /// Uses, equips or starts to aim a stack of the bag, whichever it is for.
    void useCell(BagCell cell);
    /// Attacks a monster in reach, or walks there a step at a time until there is danger.
    void goTo(Point cell);

    void stopWalking();
    /// Waits some turns without ending a walk, whose next step comes that much later.
    void linger(int turns);

    const std::optional<Aim>& aim() const { return m_aim; }
    void setAim(std::optional<Aim> aim);
    /// Starts aiming the weapon, or an item, at the nearest monster.
    void beginAim(std::optional<BagCell> item);

    /// Goes back to an earlier copy of its timeline, with the steps that were ahead then.
    void restore(const Timeline& timeline);
    void seek(int position);
    void rewind();
    /// Plays the next recorded step, if there is one.
    void stepForward();
    bool isWatching() const { return m_pace.isActive() && m_errand == Errand::Watch; }
    /// Plays the recorded steps by itself, until they end or the player acts.
    void setWatching(bool watching);

Q_SIGNALS:
    /// An action is about to be tried in place of the recorded steps that are ahead.
    void branching();
    void acted(const mattock::Events& events);
    /// The run has changed other than by an action.
    void jumped();
    /// After either of those.
    void changed();
    void refused(const mattock::Refusal& refusal);
    /// Aiming or watching has begun, moved on or ended.
    void modeChanged();

private:
    enum class Errand { Walk, RunPlan, Watch };

    bool perform(const Action& action);

    void begin(Errand errand);
    void carryOn();
    void walkOn();
    void jump(const std::function<void()>& move);

    Timeline m_timeline;
    std::optional<Aim> m_aim;
    Errand m_errand = Errand::Walk;
    /// The cells still to walk, the next one last.
    std::vector<Point> m_route;
    int m_idlePaces = 0;
    QTimer m_pace;
};

} // namespace mattock
