#pragma once

#include "model/map/level.h"

namespace mattock {

bool hasSolids(const Map& map);

/// `cells`, less those under a solid thing that is there whatever the chances.
Mask withoutCertainSolids(Mask cells, const std::vector<Entity>& entities);

/// Marks as sealed each pocket of floor that lies behind solid things, out of the start's reach.
/// The markers are added at the end of the entities.
void sealBehindSolids(Level& level);

/// Moves each room's `inside` that a solid thing has come to cover to the nearest free cell of the room.
void moveInsidesOffSolids(Level& level);

/// Clears the cells that `entity` blocks, in a mask whose top left lies at `corner` of its map.
void clearBlockedCells(Mask& cells, const Entity& entity, Point corner = {});

/// How a kind of that size, drawn facing south, must be turned to lie and look as `entity` does.
Orientation usualTurnOf(const Entity& entity, Size kindSize);

} // namespace mattock
