#include "model/play/rules.h"

#include "model/play/arena.h"
#include "model/play/planning.h"
#include "model/play/turn.h"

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
