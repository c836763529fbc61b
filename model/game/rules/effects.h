#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// One use of an effect, by an item, a trap or a creature.
struct Casting {
    const EffectType* effect = nullptr;
    int level = 1;
    /// The cell that it falls on. A fling by the player goes towards it instead.
    Point at;
    /// Nobody, for a trap.
    std::optional<CreatureId> by;
};

void applyEffect(Run& run, const Casting& casting, Events& events);
/// The cells that it would touch: a blast's area, a fling's path, or the one cell.
std::vector<Point> cellsAffected(const Run& run, const Casting& casting);

/// A turn passes for what a creature is under. One left over a pit falls, and climbs out beside it.
void wearOff(Run& run, Creature& creature, Events& events);

} // namespace mattock
