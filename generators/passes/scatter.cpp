#include "generators/passes/scatter.h"

#include "generators/passes/passes.h"
#include "model/map/reachable.h"
#include "model/map/tile_effects.h"

#include <functional>
#include <numeric>

namespace mattock {

namespace {

Mask freeFloorOf(const Draft& draft)
{
    const Map& map = draft.level.map;
    Mask free = draft.level.walkable();
    subtract(free, sealedOnPurpose(map, draft.level.rooms, free));
    subtract(free, draft.doorways);
    subtract(free,
             maskWhere(map.tiles, [](TileId tile) { return tile == TileId::Door || tile == TileId::Water; }));
    if (const TileSet& tiles = draft.level.tileSet; anyHurts(tiles)) {
        subtract(free, maskWhere(map.tiles, [&tiles](TileId tile) { return hurts(tiles[tile]); }));
    }
    for (const Entity& entity : map.entities) {
        free.fill(entity.footprint(), false);
    }
    return free;
}

/// In an assembled level each piece has patches of its own, so that none depends on its neighbours.
std::vector<ScatterArea> scatterAreasOf(const Draft& draft)
{
    if (!draft.isAssembled()) {
        return {{draft.bounds(), std::nullopt}};
    }
    std::vector<ScatterArea> areas;
    for (RoomIndex room = 0; room < countOf(draft.level.rooms); ++room) {
        if (draft.level.rooms[room].role != RoomRole::Filler) {
            areas.push_back({draft.level.rooms[room].bounds, room});
        }
    }
    // `noRoom` has every bit set, so it outweighs all rooms. This is quicker than searching for it.
    const std::span owners = draft.level.owners.cells();
    if (std::accumulate(owners.begin(), owners.end(), 0, std::bit_or{}) < 0) {
        areas.push_back({draft.bounds(), noRoom});
    }
    return areas;
}

} // namespace

void findFreeFloor(Draft& draft)
{
    draft.scatterAreas = scatterAreasOf(draft);
    draft.freeFloor = freeFloorOf(draft);
}

} // namespace mattock
