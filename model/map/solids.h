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

} // namespace mattock
