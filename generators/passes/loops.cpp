#include "generators/passes/passes.h"
#include "model/grid/flood.h"
#include "model/grid/strips.h"
#include "model/map/footing.h"
#include "model/map/zones.h"

#include <limits>

namespace mattock {

namespace {

struct LoopSettings {
    int count = 0;
};

constexpr int longestTunnel = 5;
constexpr int leastDetour = 14;

struct Tunnel {
    /// The lowest is dug first. Each draws its own, so a tunnel more or less changes no other's turn.
    std::uint64_t lot = 0;
    Rect rock;
    Point sideways;
    /// The floor at its two ends.
    Point from;
    Point to;
    /// The most steps that it can take off any walk from the start.
    int saving = 0;
};

/// Whether the rock and all that flanks it is plain, so that digging it opens nothing else.
bool canDig(const Draft& draft, Rect rock)
{
    return std::ranges::all_of(rock, [&draft](Point cell) {
        const TileId tile = draft.tile(cell);
        const Room* room = draft.level.roomAt(cell);
        return (tile == TileId::Wall || tile == TileId::Void) && !draft.reserved[cell]
               && draft.isInScope(cell) && (room == nullptr || room->role != RoomRole::Filler);
    });
}

/// The floor beyond the rock that lies along `way`, if it is near.
std::optional<Point> floorBeyond(const Grid<int>& steps, Point from, Point way)
{
    for (int length = 1; length <= longestTunnel; ++length) {
        if (const Point cell = from + way * (length + 1); steps.valueOr(cell, unreachable) != unreachable) {
            return cell;
        }
    }
    return std::nullopt;
}

/// Tunnels between places that are far to walk, whatever lies between.
std::vector<Tunnel> findTunnels(const Draft& draft, const Grid<int>& steps)
{
    const Rng dice = draft.dice(Stage::Layout).fork("loops");
    const Grid<TileId>& tiles = draft.level.map.tiles;
    std::vector<Tunnel> tunnels;
    const auto offer = [&](Point from, Point way) {
        const Point to = floorBeyond(steps, from, way).value_or(from);
        const int detour = std::abs(steps[to] - steps[from]);
        if (detour >= leastDetour && tiles[from] != TileId::Door && tiles[to] != TileId::Door) {
            tunnels.push_back({dice.forkAt(from).fork(way.x).state(), Rect::spanning(from + way, to - way),
                               turned(way), from, to, detour - manhattanLength(to - from)});
        }
    };
    const Mask reached = maskWhere(steps, [](int count) { return count != unreachable; });
    const Rect inside = draft.bounds().grown(-1);
    for (const Point way : {Point{1, 0}, Point{0, 1}}) {
        Mask facingRock = reached;
        subtract(facingRock, reached.cropped(reached.bounds().moved(way)));
        for (const Strip strip : stripsOf(facingRock)) {
            for (const Point cell : strip.cells().intersected(inside)) {
                offer(cell, way);
            }
        }
    }
    return tunnels;
}

/// How many steps the tunnels may save between them.
int allowance(const Draft& draft, const Grid<int>& steps)
{
    int nearest = std::numeric_limits<int>::max();
    if (draft.ends) {
        const RoomIndex last = draft.ends->second;
        for (const Point cell : draft.level.rooms[last].bounds) {
            if (draft.level.owners[cell] == last && steps[cell] != unreachable) {
                nearest = std::min(nearest, steps[cell]);
            }
        }
    }
    return nearest / 2;
}

/// A tunnel into the passage between two rooms that share a wall would belong to neither.
bool endsInJoint(const Level& level, const Tunnel& tunnel)
{
    return std::ranges::any_of(level.links, [&](const Link& link) {
        return level.rooms[link.from].bounds.intersects(level.rooms[link.to].bounds)
               && (contains(link.cells, tunnel.from) || contains(link.cells, tunnel.to));
    });
}

void digTunnel(Draft& draft, Rect tunnel)
{
    for (const Point cell : tunnel.grown(1)) {
        if (draft.tile(cell) == TileId::Void) {
            draft.tile(cell) = TileId::Wall;
        }
    }
    draft.level.map.tiles.fill(tunnel, TileId::Floor);
    draft.stepsFromStart = {};
    std::ranges::copy(tunnel, std::back_inserter(draft.ways));
    draft.step(tunnel.grown(1), "Dig a loop");
}

void digLoops(Draft& draft, const LoopSettings& settings)
{
    if (settings.count == 0) {
        return;
    }
    const Mask passable = draft.level.passable();
    const Grid<int> steps = stepsFrom(passable, draft.start);
    int left = allowance(draft, steps);
    const std::optional<Zones> zones = zonesOf(draft.level);
    const auto spoilsWhatIsPainted = [&](const Tunnel& tunnel) {
        return (zones && zones->areApart(tunnel.from, tunnel.to))
               || std::ranges::any_of(draft.level.map.entities, [&](const Entity& entity) {
                      return tunnel.rock.intersects(cellsHeldBy(entity, passable));
                  });
    };
    std::vector<Rect> dug;
    // A heap, because a large map has very many and only the first few are dug.
    std::vector<Tunnel> tunnels = findTunnels(draft, steps);
    std::ranges::make_heap(tunnels, std::greater{}, &Tunnel::lot);
    for (; !tunnels.empty() && countOf(dug) < settings.count; tunnels.pop_back()) {
        std::ranges::pop_heap(tunnels, std::greater{}, &Tunnel::lot);
        const Tunnel& tunnel = tunnels.back();
        const Rect flanked =
            tunnel.rock.moved(tunnel.sideways).united(tunnel.rock.moved(tunnel.sideways * -1));
        // Two tunnels near each other would mostly make the same shortcut.
        if (tunnel.saving <= left && canDig(draft, flanked) && !spoilsWhatIsPainted(tunnel)
            && !endsInJoint(draft.level, tunnel) && std::ranges::none_of(dug, [&](Rect other) {
                   return other.grown(8).intersects(tunnel.rock);
               })) {
            digTunnel(draft, dug.emplace_back(tunnel.rock));
            left -= tunnel.saving;
        }
    }
}

} // namespace

Pass loopsPass()
{
    return makePass({.id = "loops",
                     .summary = "Digs shortcuts between places that are far to walk",
                     .role = PassRole::Route},
                    ParameterTable<LoopSettings>{ParameterGroup::Route}.number(
                        "extra_loops", &LoopSettings::count, 0, 200,
                        "Shortcuts through thin walls, as far as there are places for them"),
                    digLoops);
}

} // namespace mattock
