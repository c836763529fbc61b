#include "model/map/wide_doors.h"

#include "model/map/outcome.h"
#include "model/map/placed_values.h"

#include <set>

namespace mattock {

Point wayThrough(const Grid<TileId>& cells, Point cell, const TileSet& tiles)
{
    return wayThrough(cells, cell, [&tiles](TileId tile) { return tiles[tile].walkable; });
}

Rect doorAt(const Grid<TileId>& cells, Point cell, const TileSet& tiles)
{
    const auto isDoor = [&cells](Point other) { return cells.valueOr(other, TileId::Void) == TileId::Door; };
    Rect door = Rect::at(cell);
    if (!isDoor(cell)) {
        return door;
    }
    const Point way = wayThrough(cells, cell, tiles);
    for (const Point step : {turned(way), turned(way) * -1}) {
        for (Point other = cell + step; isDoor(other) && wayThrough(cells, other, tiles) == way;
             other = other + step) {
            door = door.united(Rect::at(other));
        }
    }
    return door;
}

void coverWideDoors(Map& map, const TileSet& tiles)
{
    std::set<std::pair<Point, EntityKind>> covered;
    for (const Entity& entity : map.entities) {
        if (standsOnDoor(entity.kind)) {
            covered.emplace(entity.at, entity.kind);
        }
    }
    if (covered.empty()) {
        return;
    }
    const Grid<TileId> cells = mostOpenTiles(map, tiles);
    std::vector<Entity> added;
    for (Entity& entity : map.entities) {
        const Rect door = standsOnDoor(entity.kind) ? doorAt(cells, entity.at, tiles) : Rect{};
        entity.wide = door.size().area() > 1;
        for (const Point cell : door) {
            if (covered.emplace(cell, entity.kind).second) {
                added.emplace_back(entity).at = cell;
            }
        }
    }
    if (!added.empty()) {
        std::ranges::move(added, std::back_inserter(map.entities));
        map.sortEntities();
    }
}

Level asPlayed(Level level, const Seed& seed)
{
    level = resolved(std::move(level), seed);
    coverWideDoors(level.map, level.tileSet);
    settleIds(level);
    return level;
}

} // namespace mattock
