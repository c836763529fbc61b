#include "model/map/map.h"

#include "model/map/solids.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>
#include <utility>

namespace mattock {

std::optional<Point> Map::find(const EntityKind& kind) const
{
    const auto found = std::ranges::find(entities, kind, &Entity::kind);
    return found == entities.end() ? std::nullopt : std::optional{found->at};
}

int Map::count(const EntityKind& kind) const
{
    return static_cast<int>(std::ranges::count(entities, kind, &Entity::kind));
}

void Map::sortEntities()
{
    // Entities are large, so sort their places and move each only once. Dealing them into rows first leaves
    // little to compare.
    const auto rowOf = [last = std::max(0, size().height - 1)](const Entity& entity) {
        return std::clamp(entity.at.y, 0, last);
    };
    std::vector<int> rowEnds(size().height + 2);
    for (const Entity& entity : entities) {
        ++rowEnds[rowOf(entity) + 1];
    }
    std::partial_sum(rowEnds.begin(), rowEnds.end(), rowEnds.begin());
    std::vector<Entity*> order(entities.size());
    for (Entity& entity : entities) {
        order[rowEnds[rowOf(entity)]++] = &entity;
    }
    for (int rowStart = 0; const int rowEnd : rowEnds) {
        std::sort(order.begin() + std::exchange(rowStart, rowEnd), order.begin() + rowEnd,
                  [](const Entity* a, const Entity* b) {
                      return std::tie(a->at.y, a->at.x, a->kind, a) < std::tie(b->at.y, b->at.x, b->kind, b);
                  });
    }
    std::vector<Entity> sorted;
    sorted.reserve(entities.size());
    for (Entity* entity : order) {
        sorted.push_back(std::move(*entity));
    }
    entities = std::move(sorted);
}

const Chance* Map::chanceAt(Point cell) const
{
    const auto found = std::ranges::lower_bound(chances, cell, {}, &ChanceCell::at);
    return found != chances.end() && found->at == cell ? &found->chance : nullptr;
}

void Map::setChance(Point cell, Chance chance)
{
    tiles[cell] = chance.usualTile();
    const auto place = std::ranges::lower_bound(chances, cell, {}, &ChanceCell::at);
    if (place != chances.end() && place->at == cell) {
        place->chance = std::move(chance);
    } else {
        chances.insert(place, {cell, std::move(chance)});
    }
}

Map Map::oriented(Orientation orientation) const
{
    Map result;
    result.tiles = orientation.apply(tiles);
    result.floors = orientation.apply(floors);
    result.art = art.oriented(orientation);
    const Placement turn{orientation, size()};
    result.entities = entities;
    for (Entity& entity : result.entities) {
        turn.applyTo(entity);
        // One that reached over the edge would now start outside the map, which no file can hold.
        entity.at = {std::max(0, entity.at.x), std::max(0, entity.at.y)};
    }
    result.sortEntities();
    result.chances = chances;
    for (ChanceCell& cell : result.chances) {
        cell.at = turn(cell.at);
    }
    std::ranges::sort(result.chances, {}, &ChanceCell::at);
    result.regions = regions;
    for (NamedRegion& region : result.regions) {
        turn.applyTo(region);
    }
    result.fields = fields;
    turn.applyTo(result.fields);
    return result;
}

Map Map::cropped(Rect area, TileId outside) const
{
    Map result;
    result.tiles = tiles.cropped(area, outside);
    result.floors = floors.cropped(area);
    result.art = art.cropped(area);
    const Placement shift = Placement::moving(area.corner() * -1);
    for (const Entity& entity : entities) {
        if (area.contains(entity.at)) {
            shift.applyTo(result.entities.emplace_back(entity));
        }
    }
    for (const ChanceCell& cell : chances) {
        if (area.contains(cell.at)) {
            result.chances.push_back({cell.at - area.corner(), cell.chance});
        }
    }
    for (const NamedRegion& region : regions) {
        if (area.intersects(region.bounds)) {
            result.regions.emplace_back(region).bounds = area.intersected(region.bounds);
            shift.applyTo(result.regions.back());
        }
    }
    result.fields = fields;
    shift.applyTo(result.fields);
    return result;
}

Mask withoutSolids(Mask cells, const std::vector<Entity>& entities)
{
    for (const Entity& entity : entities) {
        clearBlockedCells(cells, entity);
    }
    return cells;
}

std::vector<TileId> tilesUsedIn(const Map& map)
{
    std::array<bool, 256> seen{};
    for (const TileId id : map.tiles.cells()) {
        seen[static_cast<std::size_t>(id)] = true;
    }
    std::vector<TileId> used;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        if (seen[index]) {
            used.push_back(static_cast<TileId>(index));
        }
    }
    return used;
}

bool hasFloorStyles(const Map& map)
{
    return std::ranges::any_of(map.floors.cells(),
                               [](FloorStyle style) { return style != FloorStyle::Plain; });
}

Rect orientedArea(Rect area, Orientation orientation, Size size)
{
    const Point last{area.right() - 1, area.bottom() - 1};
    return Rect::spanning(orientation.apply(area.corner(), size), orientation.apply(last, size));
}

void Placement::applyTo(FieldValues& values) const
{
    forEachAmong<Point>(values, [this](Point& cell) { cell = (*this)(cell); });
}

void Placement::applyTo(Entity& entity) const
{
    entity.at = (*this)(entity.footprint()).corner();
    entity.size = orientation.apply(entity.size);
    if (!entity.kind->solidRows.empty()) {
        entity.turn = entity.turn.then(orientation);
    }
    if (entity.facing) {
        entity.facing = orientation.apply(*entity.facing);
    }
    applyTo(entity.fields);
}

void Placement::applyTo(NamedRegion& region) const
{
    region.bounds = (*this)(region.bounds);
    applyTo(region.fields);
}

} // namespace mattock
