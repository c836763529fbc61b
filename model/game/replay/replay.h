#pragma once

#include "model/game/replay/amendment.h"
#include "model/game/rules/rules.h"

namespace mattock {

struct ReplayStep {
    std::variant<Action, Amendment> move;
    /// `hashOf` the run after this step.
    std::string hash;
};

/// All that it takes to play a run again without the project.
struct Replay {
    RunSetup setup;
    std::vector<ReplayStep> steps;
};

/// A run that records itself, and can be wound to any of its steps. Acting from an earlier step forgets the
/// later ones.
class Timeline {
public:
    /// At the start of `replay`. Throws a `Failure` if there is nowhere to stand.
    explicit Timeline(Replay replay);

    const Run& run() const { return m_run; }
    /// With the steps that are still ahead.
    const Replay& replay() const { return m_replay; }
    /// How many steps lie behind.
    int position() const { return countOf(m_turns); }
    bool atEnd() const { return position() == countOf(m_replay.steps); }
    /// The replay of what has led to here.
    Replay past() const;

    /// A refused action is not recorded.
    ActionResult play(const Action& action);
    void play(const Amendment& amendment);
    /// Plays the next recorded step. Throws a `Failure` if the run comes out otherwise than it was recorded.
    Events forward();
    /// To any position from 0 to the number of steps; it throws as `forward` does.
    void seek(int position);
    /// To the start of the turn under way, or else of the one before. An edit that was made there is a stop
    /// of its own.
    void rewind();

private:
    void record(std::variant<Action, Amendment> move);
    void advance();

    Replay m_replay;
    Run m_run;
    /// For each step behind, how many turns were complete before it.
    std::vector<int> m_turns;
    int m_turnsComplete = 0;
    /// By position. They thin out as the run grows, so that there are never many.
    std::map<int, std::shared_ptr<const Run>> m_checkpoints;
    int m_spacing = 32;
};

} // namespace mattock
