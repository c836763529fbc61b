#include "model/level/map.h"

namespace mattock {

std::optional<Point> Map::find(EntityKind kind) const
{
    const auto found = std::ranges::find(entities, kind, &Entity::kind);
    return found == entities.end() ? std::nullopt : std::optional{found->at};
}

int Map::count(EntityKind kind) const
{
    return static_cast<int>(std::ranges::count(entities, kind, &Entity::kind));
}

void Map::sortEntities()
{
    // Entities are large, so sort their places and move each only once.
    std::vector<Entity*> order;
    order.reserve(entities.size());
    for (Entity& entity : entities) {
        order.push_back(&entity);
    }
    std::ranges::sort(order, [](const Entity* a, const Entity* b) {
        return storedBefore(*a, *b) || (!storedBefore(*b, *a) && a < b);
    });
    std::vector<Entity> sorted;
    sorted.reserve(entities.size());
    for (Entity* entity : order) {
        sorted.push_back(std::move(*entity));
    }
    entities = std::move(sorted);
}

Map Map::oriented(Orientation orientation) const
{
    Map result;
    result.tiles = orientation.apply(tiles);
    result.floors = orientation.apply(floors);
    result.entities = entities;
    for (Entity& entity : result.entities) {
        entity.at = orientedPosition(entity, orientation, size());
    }
    result.sortEntities();
    return result;
}

Map Map::cropped(Rect area, TileId outside) const
{
    Map result;
    result.tiles = tiles.cropped(area, outside);
    result.floors = floors.cropped(area);
    for (const Entity& entity : entities) {
        if (area.contains(entity.at)) {
            result.entities.push_back(entity);
            result.entities.back().at = entity.at - area.corner();
        }
    }
    return result;
}

Point orientedPosition(const Entity& entity, Orientation orientation, Size size)
{
    const Rect footprint = entity.footprint();
    const Point last{footprint.right() - 1, footprint.bottom() - 1};
    return Rect::spanning(orientation.apply(entity.at, size), orientation.apply(last, size)).corner();
}

} // namespace mattock
