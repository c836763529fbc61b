#pragma once

#include "model/map/level.h"
#include "model/problems/problem.h"

// Faults that leave a level playable, but that no generator may make. A designer may paint them on purpose.

namespace mattock {

/// All that `checkLevel` finds and, in a level that a generator made, these faults too.
Problems checkMadeLevel(const Level& level);

/// Each generated lock has no way round it through cracked walls. Outside flows, it has none by stairs
/// either, and no key that needs a secret door.
Problems checkLocksHold(const Level& level);

/// Whether no cell of the door at `cell` has somewhere to walk on both sides.
bool opensOnWall(const Level& level, Point cell);
/// Whether another door stands right before or behind the one at `cell`.
bool hasDoorBehind(const Level& level, Point cell);

} // namespace mattock
