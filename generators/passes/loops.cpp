#include "generators/passes/loops.h"

#include "model/grid/flood.h"

namespace mattock {

namespace {

constexpr int longestTunnel = 5;
constexpr int leastDetour = 14;

/// The rock to dig from `from` along `way`, if it leads to floor that is far to walk to.
std::optional<Rect> tunnelFrom(const Draft& draft, const Grid<int>& steps, Point from, Point way)
{
    const auto isRock = [&](Point cell) {
        const TileId tile = draft.level.map.tiles[cell];
        return (tile == TileId::Wall || tile == TileId::Void) && !draft.reserved[cell];
    };
    for (int length = 0; length <= longestTunnel; ++length) {
        const Point cell = from + way * (length + 1);
        if (!draft.bounds().grown(-1).contains(cell)) {
            break;
        }
        if (steps[cell] != unreachable) {
            const bool worthIt = length > 0 && std::abs(steps[cell] - steps[from]) >= leastDetour
                                 && draft.level.map.tiles[cell] != TileId::Door;
            return worthIt ? std::optional{Rect::spanning(from + way, cell - way)} : std::nullopt;
        }
        const Room* room = draft.level.roomAt(cell);
        if (!isRock(cell) || !isRock(cell + turned(way)) || !isRock(cell - turned(way))
            || (room != nullptr && room->role == RoomRole::Filler)) {
            break;
        }
    }
    return std::nullopt;
}

void digTunnel(Draft& draft, Rect tunnel)
{
    for (const Point cell : tunnel.grown(1)) {
        if (draft.tile(cell) == TileId::Void) {
            draft.tile(cell) = TileId::Wall;
        }
    }
    draft.level.map.tiles.fill(tunnel, TileId::Floor);
    draft.step(tunnel.grown(1), "Dig a loop");
}

} // namespace

void digLoops(Draft& draft, Point start, int wanted)
{
    if (wanted == 0) {
        return;
    }
    const Grid<int> steps = stepsFrom(draft.level.walkable(), start);
    std::vector<Rect> tunnels;
    for (const Point cell : draft.bounds()) {
        if (steps[cell] == unreachable || draft.tile(cell) == TileId::Door) {
            continue;
        }
        for (const Point way : {Point{1, 0}, Point{0, 1}}) {
            if (const auto tunnel =
                    steps[cell + way] == unreachable ? tunnelFrom(draft, steps, cell, way) : std::nullopt) {
                tunnels.push_back(*tunnel);
            }
        }
    }
    draft.dice(Stage::Layout).fork("loops").shuffle(tunnels);
    std::vector<Rect> dug;
    for (const Rect tunnel : tunnels) {
        // Two tunnels near each other would mostly make the same shortcut.
        if (countOf(dug) < wanted
            && std::ranges::none_of(dug, [&](Rect other) { return other.grown(8).intersects(tunnel); })) {
            digTunnel(draft, dug.emplace_back(tunnel));
        }
    }
}

} // namespace mattock
