#pragma once

#include "model/play/rules.h"

namespace mattock {

struct ReplayTurn {
    Action action;
    /// `hashOf` the run after this turn.
    std::string hash;
};

/// All that it takes to play a run again without the project.
struct Replay {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Content> content;
    Seed seed;
    /// Where the player began, if not at the level's start.
    std::optional<Point> from;
    std::vector<ReplayTurn> turns;

    Run start() const { return startRun(level, content, seed, from); }

    /// Plays `action` in a run that began with `start`, and records it unless it is refused.
    ActionResult record(Run& run, const Action& action)
    {
        ActionResult result = act(run, action);
        if (std::holds_alternative<Events>(result)) {
            turns.push_back({action, hashOf(run)});
        }
        return result;
    }
};

} // namespace mattock
