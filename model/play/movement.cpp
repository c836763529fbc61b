#include "model/play/movement.h"

#include "model/grid/walk.h"

namespace mattock {

void moveCreature(Run& run, CreatureId who, Point to, Events& events)
{
    Creature& creature = run[who];
    const Point from = creature.at;
    run.occupants.fill(creature.footprint(), std::nullopt);
    creature.at = to;
    run.occupants.fill(creature.footprint(), who);
    for (const Point cell : creature.footprint()) {
        if (run.opaque[cell]) {
            run.opaque[cell] = false;
            events.emplace_back(event::Open{who, cell});
        }
    }
    events.emplace_back(event::Move{who, from, to});
}

bool canMove(const Run& run, const Creature& creature, Point step)
{
    bool fits = true;
    for (const Point cell : creature.footprint()) {
        fits = fits && canStep(run.passable, cell, step)
               && run.occupants[cell + step].value_or(creature.id) == creature.id;
    }
    return fits;
}

} // namespace mattock
