#include "generators/passes/scatter.h"

#include "model/level/level_check.h"

namespace mattock {

Mask freeFloor(const Draft& draft)
{
    const Map& map = draft.level.map;
    Mask free = draft.level.walkable();
    const Mask sealed = sealedOnPurpose(map, draft.level.rooms, free);
    const std::span tiles = map.tiles.cells();
    const std::span open = free.cells();
    const std::span shut = sealed.cells();
    const std::span doorways = draft.doorways.cells();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        // A sum has no branches to mispredict.
        const int reasons = static_cast<int>(shut[i]) + static_cast<int>(doorways[i])
                            + static_cast<int>(tiles[i] == TileId::Door)
                            + static_cast<int>(tiles[i] == TileId::Water);
        open[i] = static_cast<int>(open[i]) > reasons;
    }
    for (const Entity& entity : map.entities) {
        free.fill(entity.footprint(), false);
    }
    return free;
}

void forEachPatch(const Draft& draft, Stage stage, std::string_view purpose, int side,
                  const std::function<void(ScatterPatch&)>& visit)
{
    const auto cover = [&](Rect area, std::optional<RoomIndex> owner) {
        const Rng dice = draft.diceIn(stage, owner.value_or(noRoom)).fork(purpose);
        const Rect patches = Rect::spanning({area.x / side, area.y / side},
                                            {(area.right() - 1) / side, (area.bottom() - 1) / side});
        for (const Point patch : patches) {
            ScatterPatch work{draft, stage, owner, Rect::at(patch * side, {side, side}), dice.forkAt(patch)};
            visit(work);
        }
    };
    if (!draft.isAssembled()) {
        cover(draft.bounds(), std::nullopt);
        return;
    }
    for (RoomIndex room = 0; room < countOf(draft.level.rooms); ++room) {
        if (draft.level.rooms[room].role != RoomRole::Filler) {
            cover(draft.level.rooms[room].bounds, room);
        }
    }
    if (std::ranges::count(draft.level.owners.cells(), noRoom) > 0) {
        cover(draft.bounds(), noRoom);
    }
}

} // namespace mattock
