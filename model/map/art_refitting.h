#pragma once

#include "model/map/map_art.h"
#include "model/map/tile_set.h"

namespace mattock {

/// Makes the art at `cell`, which was painted for the tiles in `painted`, suit the tile that is there `now`.
///
/// A way that has been walled up takes the art of the wall beside it, and a wall that has been dug takes the
/// ground of the nearest floor. For anything else, such as a new door, the derived art shows.
void refitArt(MapArt& art, const Grid<TileId>& painted, Point cell, TileId now, const TileSet& tiles);

} // namespace mattock
