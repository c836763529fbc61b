#include "model/map/footing.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

bool suitsFooting(TileId tile, Footing footing, const TileSet& tiles)
{
    switch (footing) {
    case Footing::Floor: return tiles[tile].walkable;
    case Footing::Wall: return !tiles[tile].walkable && tile != TileId::Void;
    case Footing::Door: return tile == TileId::Door;
    case Footing::Anywhere: break;
    }
    return true;
}

bool hasItsFooting(const Entity& entity, const Grid<TileId>& cells, const TileSet& tiles)
{
    const Footing footing = entity.kind->footing;
    return cells.bounds().contains(entity.footprint())
           && (footing == Footing::Anywhere || std::ranges::all_of(entity.footprint(), [&](Point cell) {
                   return suitsFooting(cells[cell], footing, tiles);
               }));
}

std::string describeFooting(const EntityKind& kind)
{
    return fmt::format("the {} must stand wholly on {}", kind->name,
                       kind->footing == Footing::Door ? "a door" : footingNames[kind->footing]);
}

bool mayCoverOthers(const Entity& entity)
{
    return entity.kind->isCustom ? !entity.kind->isSolid : entity.kind->isUnknown && entity.size.area() > 1;
}

Rect cellsHeldBy(const Entity& entity, const Mask& walkable)
{
    if (!entity.kind->isCustom) {
        return Rect::at(entity.at);
    }
    const Rect cells = entity.footprint().intersected(walkable.bounds());
    const bool isZone =
        entity.kind->footing == Footing::Anywhere && !entity.kind->isSolid && cells.size().area() > 1
        && std::ranges::any_of(cells, [&walkable](Point cell) -> bool { return walkable[cell]; });
    return isZone ? Rect{} : cells;
}

Mask cellsHeldByOwnThings(const Level& level)
{
    const auto isOwn = [](const Entity& entity) { return entity.kind->isCustom; };
    if (std::ranges::none_of(level.map.entities, isOwn)) {
        return {};
    }
    const Mask walkable = level.walkable();
    Mask held{walkable.size()};
    for (const Entity& entity : level.map.entities) {
        held.fill(isOwn(entity) ? cellsHeldBy(entity, walkable) : Rect{}, true);
    }
    return held;
}

} // namespace mattock
