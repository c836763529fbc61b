#pragma once

#include "model/play/run.h"

namespace mattock {

/// Puts a creature on a free place, opening any door there: any tile that is walkable but opaque.
void moveCreature(Run& run, CreatureId who, Point to, Events& events);

/// Whether the whole of `creature` can take this step without meeting rock or another creature.
bool canMove(const Run& run, const Creature& creature, Point step);

} // namespace mattock
