#pragma once

#include "model/map/level.h"
#include "model/problems/problem.h"

namespace mattock {

/// Checks what every generated level promises: the exit and all floor can be reached, each key lies before
/// its lock, no one-way passage cuts the player off from the exit, stairs come in pairs, no floor meets the
/// border or void, and nothing stands on the start or in rock. Each broken rule is reported once, at its
/// first cell.
Problems checkLevel(const Level& level);

/// Each light that casts nothing, because it is in rock or its radius is out of range.
Problems checkLights(const Level& level);

/// Whether `entity` stands where it cannot: off walkable ground, unless it hangs on a wall or may stand
/// anywhere.
bool standsInRock(const Entity& entity, const Mask& walkable);

std::string describeBadRadius(const Glow& glow);

} // namespace mattock
