#include "model/map/level_difference.h"

#include "model/collections.h"

#include <algorithm>
#include <map>

namespace mattock {

namespace {

std::map<Point, std::vector<Entity>> entitiesByCell(const Map& map)
{
    std::map<Point, std::vector<Entity>> byCell;
    for (const Entity& entity : map.entities) {
        byCell[entity.at].push_back(entity);
    }
    return byCell;
}

} // namespace

std::vector<Point> changedCells(const Level& before, const Level& after)
{
    const auto sameTile =
        transformed(before.tileSet.all(), [&](const Tile& tile) { return after.tileSet.find(tile.name); });
    std::vector<Point> changed;
    for (const Point cell : before.map.bounds().united(after.map.bounds())) {
        const auto was = static_cast<std::size_t>(before.map.tiles.valueOr(cell, TileId::Void));
        if (sameTile[was] != after.map.tiles.valueOr(cell, TileId::Void)
            || before.map.floors.valueOr(cell, FloorStyle::Plain)
                   != after.map.floors.valueOr(cell, FloorStyle::Plain)) {
            changed.push_back(cell);
        }
    }
    auto old = entitiesByCell(before.map);
    for (const auto& [cell, entities] : entitiesByCell(after.map)) {
        if (const auto there = old.extract(cell); there.empty() || there.mapped() != entities) {
            changed.push_back(cell);
        }
    }
    for (const auto& [cell, entities] : old) {
        changed.push_back(cell);
    }
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    return changed;
}

} // namespace mattock
