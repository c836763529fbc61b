#pragma once

#include "model/level/level.h"
#include "model/problem.h"

namespace mattock {

/// Checks what every generated level promises: the exit and all floor can be reached, each key lies before
/// its lock, no floor meets the border or void, and nothing stands on the start or in rock.
/// Each broken rule is reported once, at its first cell.
Problems checkLevel(const Level& level);

/// Each light that casts nothing, because it is in rock or its radius is out of range.
Problems checkLights(const Level& level);

/// Whether `entity` stands where it cannot: off walkable ground, unless it hangs on a wall.
bool standsInRock(const Entity& entity, const Mask& walkable);

std::string describeBadRadius(const Glow& glow);

/// The cells that nobody need reach: fillers, and the regions that hold a `Sealed` marker.
Mask sealedOnPurpose(const Map& map, const std::vector<Room>& rooms, const Mask& walkable);

/// The cells that a player can get to from `start`, opening locks and gates with the keys, levers and plates
/// on the way.
Mask reachableWithKeys(const Map& map, const Mask& walkable, Point start);

} // namespace mattock
