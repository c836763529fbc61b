#include "model/shapes/level_shapes.h"
#include "runtime/api/handles.h"

using namespace mattock;

namespace {

int handOutMarker(std::optional<Point> marker, mattock_point* cell)
{
    if (marker) {
        storeIn(cell, forGame(*marker));
    }
    return marker ? 1 : 0;
}

} // namespace

const char* mattock_level_json(mattock_level* level)
{
    return guarded(level, [&] { return level->made.levelFile().c_str(); });
}

const char* mattock_art_json(mattock_level* level)
{
    return guarded(level, [&] { return level->made.artFile().c_str(); });
}

int mattock_width(mattock_level* level)
{
    return guarded(level, [&] { return level->level().map.size().width; });
}

int mattock_height(mattock_level* level)
{
    return guarded(level, [&] { return level->level().map.size().height; });
}

int mattock_depth(mattock_level* level)
{
    return guarded(level, [&] { return level->level().depth; });
}

int mattock_start(mattock_level* level, mattock_point* cell)
{
    return guarded(level, [&] { return handOutMarker(level->level().start(), cell); });
}

int mattock_exit(mattock_level* level, mattock_point* cell)
{
    return guarded(level, [&] { return handOutMarker(level->level().exit(), cell); });
}

int mattock_cell(mattock_level* level, int x, int y)
{
    return guarded(level, [&] { return level->state().flagsAt({x, y}); });
}

const char* mattock_tile(mattock_level* level, int x, int y)
{
    return guarded(level, [&] {
        return level->level().tileSet[level->level().map.tiles.valueOr({x, y}, TileId::Void)].name.c_str();
    });
}

int mattock_set_door(mattock_level* level, int x, int y, int open)
{
    return guarded(level, [&] { return level->state().setDoor({x, y}, open != 0) ? 1 : 0; });
}

int mattock_reveal(mattock_level* level, int x, int y)
{
    return guarded(level, [&] { return level->state().reveal({x, y}) ? 1 : 0; });
}

int mattock_doors(mattock_level* level, mattock_point* cells, int capacity)
{
    return guarded(level, [&] { return handOut(level->state().doors(), cells, capacity); });
}

int mattock_collision(mattock_level* level, mattock_rect* areas, int capacity)
{
    return guarded(level, [&] {
        return handOut(collisionOf(level->level().map, level->level().tileSet), areas, capacity);
    });
}

int mattock_obstacles(mattock_level* level, mattock_rect* areas, int capacity)
{
    return guarded(level, [&] {
        return handOut(obstaclesOf(level->level().map, level->level().tileSet), areas, capacity);
    });
}

int mattock_outline_count(mattock_level* level)
{
    return guarded(level, [&] { return countOf(level->made.art().outlines); });
}

int mattock_outline(mattock_level* level, int index, mattock_point* corners, int capacity)
{
    return guarded(level, [&] {
        const auto& outlines = level->made.art().outlines;
        return index >= 0 && index < countOf(outlines) ? handOut(outlines[index], corners, capacity) : 0;
    });
}
