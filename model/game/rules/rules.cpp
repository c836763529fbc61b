#include "model/game/rules/rules.h"

#include "model/game/rules/arena.h"
#include "model/game/rules/planning.h"
#include "model/game/rules/turn.h"

#include <utility>

namespace mattock {

ActionResult act(Run& run, const Action& action)
{
    if (run.over()) {
        return Refusal{"the run is over"};
    }
    Events events;
    const bool isPlanned = run.arena && !isFree(action);
    if (Verdict refusal = isPlanned ? plan(run, action, events) : perform(run, action, events)) {
        return *std::move(refusal);
    }
    if (!isPlanned && !isFree(action)) {
        // A step onto slow ground takes the time of several actions, unless a fight cuts it short.
        for (int left = 1 + std::exchange(run.player().delay, 0); left > 0;
             left = run.over() || run.meeting ? 0 : left - 1) {
            passTime(run, run.actionsUsed + 1 >= run.actionsPerTurn(), events);
        }
    }
    openOrCloseArena(run, events);
    return events;
}

} // namespace mattock
