#pragma once

#include "model/map/map.h"

namespace mattock {

// What a game's physics and lights need of a map. The art file, the runtime and every engine's format ask
// here.

/// Whether a tile stops a walker. The void does not count, since walls nearly always keep everyone from it.
inline bool collides(TileId tile, const TileSet& tiles)
{
    return tile != TileId::Void && !tiles[tile].walkable;
}

/// They cover exactly the cells that collide. Doors, secret or not, are not among them.
std::vector<Rect> collisionOf(const Map& map, const TileSet& tiles);
/// They cover what else stops a walker: the cells that solid entities block, and any void that lies open
/// beside walkable ground.
std::vector<Rect> obstaclesOf(const Map& map, const TileSet& tiles);

/// Loops of grid corners between what is clear and what casts shadows, with the clear side on the right.
/// Doors count as clear, since they open; give a `Concealment`'s cells, so that secret ones do not.
std::vector<std::vector<Point>> shadowOutlinesOf(const Map& map, const TileSet& tiles);

} // namespace mattock
