#include "generators/passes/scatter.h"

#include "generators/core/room_dice.h"
#include "generators/passes/passes.h"
#include "model/map/reachable.h"
#include "model/map/tile_effects.h"

#include <algorithm>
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
            areas.push_back({draft.level.rooms[room].bounds, room, diceOriginOf(draft, room)});
        }
    }
    // `noRoom` has every bit set, so it outweighs all rooms. This is quicker than searching for it.
    const std::span owners = draft.level.owners.cells();
    if (std::accumulate(owners.begin(), owners.end(), 0, std::bit_or{}) < 0) {
        areas.push_back({draft.bounds(), noRoom});
    }
    return areas;
}

/// Calls `visit(sort, cells)` for what pieces and regions keep out. A piece's cells are its own, and the
/// walls that it shares with its neighbours.
template <class Visit>
void forEachKeptOut(const Draft& draft, Visit visit)
{
    const Level& level = draft.level;
    const Project& project = draft.prepared.project();
    const auto keepOutOfPiece = [&](RoomIndex index, const Piece& piece) {
        const Room& room = level.rooms[index];
        for (const Scattered sort : piece.noScatter) {
            for (const Point cell : room.bounds) {
                if (level.owners.valueOr(cell, noRoom) == index
                    || piece.map.tiles[cellInPiece(room, cell)] != TileId::Void) {
                    visit(sort, Rect::at(cell));
                }
            }
        }
    };
    const bool anyPieceDoes =
        std::ranges::any_of(project.pieces, [](const PiecePtr& piece) { return !piece->noScatter.empty(); });
    for (RoomIndex room = 0; anyPieceDoes && room < countOf(level.rooms); ++room) {
        if (const PiecePtr piece = project.findPiece(level.rooms[room].piece)) {
            keepOutOfPiece(room, *piece);
        }
    }
    for (const NamedRegion& region : level.map.regions) {
        for (const Scattered sort : region.noScatter) {
            visit(sort, region.bounds);
        }
    }
}

KeptOut keptOutOf(const Draft& draft)
{
    const Level& level = draft.level;
    KeptOut keptOut{level.map.size()};
    forEachKeptOut(draft, [&keptOut](Scattered sort, Rect cells) { keptOut.add(sort, cells); });
    for (const Entity& entity : level.map.entities) {
        if (entity.kind->isCustom) {
            keptOut.makeWayFor(entity);
        }
    }
    return keptOut;
}

} // namespace

Mask cellsKeptFrom(Scattered sort, const Draft& draft)
{
    Mask kept{draft.bounds().size()};
    forEachKeptOut(draft,
                   [&](Scattered other, Rect cells) { kept.fill(other == sort ? cells : Rect{}, true); });
    return kept;
}

void findFreeFloor(Draft& draft)
{
    draft.scatterAreas = scatterAreasOf(draft);
    draft.keptOut = keptOutOf(draft);
    draft.freeFloor = freeFloorOf(draft);
}

} // namespace mattock
