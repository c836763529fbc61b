#include "generators/passes/scatter.h"

#include "model/level/level_check.h"

namespace mattock {

Mask freeFloor(const Draft& draft)
{
    const Map& map = draft.level.map;
    Mask free = draft.level.walkable();
    const Mask sealed = sealedOnPurpose(map, draft.level.rooms, free);
    const std::span tiles = map.tiles.cells();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        free.cells()[i] =
            free.cells()[i] && !sealed.cells()[i] && tiles[i] != TileId::Door && tiles[i] != TileId::Water;
    }
    for (const Entity& entity : map.entities) {
        free.fill(entity.footprint(), false);
    }
    return free;
}

void forEachPatch(const Draft& draft, Stage stage, std::string_view purpose, int side,
                  const std::function<void(ScatterPatch&)>& visit)
{
    std::vector<std::pair<Rng, Rect>> streams{{draft.dice(stage), draft.bounds()}};
    for (const auto& [room, seeds] : draft.keptSeeds) {
        const Rng dice = seeds.dice(stage);
        const auto same =
            std::ranges::find(streams, dice.state(), [](const auto& stream) { return stream.first.state(); });
        if (same == streams.end()) {
            streams.emplace_back(dice, draft.level.rooms[room].bounds);
        } else {
            same->second = same->second.united(draft.level.rooms[room].bounds);
        }
    }
    for (const auto& [stream, area] : streams) {
        const Rng dice = stream.fork(purpose);
        const Rect patches = Rect::spanning({area.x / side, area.y / side},
                                            {(area.right() - 1) / side, (area.bottom() - 1) / side});
        for (const Point patch : patches) {
            ScatterPatch work{draft, stage, stream, Rect::at(patch * side, {side, side}), dice.forkAt(patch)};
            visit(work);
        }
    }
}

} // namespace mattock
