#include "model/game/rules/rules.h"

#include "model/game/rules/arena.h"
#include "model/game/rules/planning.h"
#include "model/game/rules/turn.h"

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
        passTime(run, events);
    }
    openOrCloseArena(run, events);
    return events;
}

} // namespace mattock
