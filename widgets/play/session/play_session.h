#pragma once

#include "model/game/bots/chores.h"
#include "model/game/replay/replay.h"
#include "widgets/play/session/aim.h"

#include <QElapsedTimer>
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
    /// Walks to a cell however far off, by a way that is known to be safe.
    void travelTo(Point cell);
    /// Takes the stairs underfoot, or else walks to the exit if it has been seen.
    void headDown();
    bool isWalking() const { return m_pace.isActive() && m_errand == Errand::Walk; }

    /// Rests or explores until there is a reason to stop, and says which.
    void beginChore(ChoreKind kind);
    /// The one that is under way.
    std::optional<ChoreKind> chore() const;
    /// Stops a walk or a chore.
    void interrupt();
    /// Waits some turns without ending a walk, whose next step comes that much later.
    void linger(int turns);

    const std::optional<Aim>& aim() const { return m_aim; }
    /// It also ends looking.
    void setAim(std::optional<Aim> aim);
    /// Starts aiming the weapon, or an item, at the nearest monster.
    void beginAim(std::optional<BagCell> item);

    /// The cell that the player is looking at by keyboard.
    const std::optional<Point>& look() const { return m_look; }
    void setLook(std::optional<Point> cell);
    /// It starts at the first thing in sight.
    void toggleLook();
    /// To the next thing in sight, or with -1 the one before.
    void lookOn(int by);

    /// In this session, breaks aside.
    int secondsPlayed() const;
    /// Whether that covers the whole run.
    bool isTimedFromStart() const { return m_isTimedFromStart; }
    /// The player has done something, so the time since they last did was play.
    void countTime();
    /// The time since the last action was no play.
    void skipBreak() { m_sinceAction.start(); }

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
    /// Why the hero has stopped by themselves; it may be empty.
    void remarked(const QString& sentence);
    /// Aiming, looking, a chore or watching has begun, moved on or ended.
    void modeChanged();
    /// The cell that is looked at has changed.
    void looked();

private:
    enum class Errand { Walk, RunPlan, Watch, Rest, Explore };

    bool perform(const Action& action);
    /// The same, but it leaves `changed` to the caller.
    bool play(const Action& action);

    void begin(Errand errand);
    void carryOn();
    /// The next cell last.
    void walk(std::vector<Point> route);
    void walkOn();
    void choreOn();
    void endChore(const QString& reason);
    void jump(const std::function<void()>& move);

    Timeline m_timeline;
    std::optional<Aim> m_aim;
    std::optional<Point> m_look;
    Errand m_errand = Errand::Walk;
    /// The cells still to walk, the next one last.
    std::vector<Point> m_route;
    int m_idlePaces = 0;
    /// Over the walk.
    std::optional<Vigil> m_vigil;
    std::optional<Chore> m_chore;
    int m_choreBegan = 0;
    QTimer m_pace;
    QElapsedTimer m_sinceAction;
    qint64 m_millisecondsPlayed = 0;
    bool m_isTimedFromStart;
};

} // namespace mattock
