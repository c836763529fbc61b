#include "model/shapes/level_shapes.h"

#include "model/grid/strips.h"
#include "model/shapes/outlines.h"
#include "model/shapes/rectangles.h"

namespace mattock {

std::vector<Rect> collisionOf(const Map& map, const TileSet& tiles)
{
    return rectanglesOf(maskWhere(map.tiles, [&tiles](TileId tile) { return collides(tile, tiles); }));
}

std::vector<Rect> obstaclesOf(const Map& map, const TileSet& tiles)
{
    const Mask walkable = tiles.walkable(map.tiles);
    Mask blocked = walkable;
    subtract(blocked, withoutSolids(walkable, map.entities));
    for (const Strip strip : stripsOf(walkable)) {
        for (const Point cell : strip.cells().grown(1).intersected(map.bounds())) {
            if (map.tiles[cell] == TileId::Void) {
                blocked[cell] = true;
            }
        }
    }
    return rectanglesOf(std::move(blocked));
}

std::vector<std::vector<Point>> shadowOutlinesOf(const Map& map, const TileSet& tiles)
{
    return outlinesOf(
        maskWhere(map.tiles, [&tiles](TileId tile) { return tile == TileId::Door || !tiles[tile].opaque; }));
}

} // namespace mattock
