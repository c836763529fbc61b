#pragma once

#include "model/map/joints/joint.h"
#include "model/map/map.h"

// A door place is plain wall with floor behind it and the outside ahead. These give lanes one cell wide, for
// a room's `outline` of tiles and the `floor` that a door may lead to.

namespace mattock {

/// Those on which `painted` has a joint marker, with its name and use.
std::vector<Joint> markedDoorPlaces(const Map& painted, const Grid<TileId>& outline, const Mask& floor);

/// For a room with no joint: all where the wall on their side is thinnest, but none that would lead round a
/// painted lock, gate or secret door.
std::vector<Joint> doorPlacesAllRound(const Map& painted, const Grid<TileId>& outline, const Mask& floor);

} // namespace mattock
