#include "generators/layouts/dug/digging.h"

#include "model/grid/connections.h"
#include "model/grid/regions.h"

namespace mattock {

namespace {

bool canDig(const Draft& draft, Point cell)
{
    return draft.bounds().grown(-1).contains(cell) && !draft.reserved[cell];
}

/// The cells of floor that touch rock, in every region but one.
std::vector<Point> shoresOf(const Draft& draft, const Regions& regions, int except)
{
    std::vector<Point> shores;
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : region != except ? strip.cells() : Rect{}) {
            if (canDig(draft, cell)
                && std::ranges::any_of(fourSteps, [&](Point step) { return !draft.isOpen(cell + step); })) {
                shores.push_back(cell);
            }
        }
    });
    return shores;
}

} // namespace

void dig(Draft& draft, Point cell)
{
    if (canDig(draft, cell) && draft.tile(cell) == TileId::Wall) {
        draft.tile(cell) = TileId::Floor;
        draft.ways.push_back(cell);
    }
}

bool fitsInRock(const Draft& draft, Rect floor)
{
    const auto isRock = [&draft](Point cell) {
        return draft.tile(cell) == TileId::Wall && !draft.reserved[cell];
    };
    return draft.bounds().contains(floor.grown(1)) && std::ranges::all_of(floor.grown(1), isRock);
}

void digRoom(Draft& draft, Rect floor)
{
    draft.level.map.tiles.fill(floor, TileId::Floor);
    draft.addRoom({floor.grown(1)});
}

Rect digElbow(Draft& draft, Point from, Point to, Rng& rng)
{
    const Point bend = rng.percent(50) ? Point{to.x, from.y} : Point{from.x, to.y};
    for (const Rect leg : {Rect::spanning(from, bend), Rect::spanning(bend, to)}) {
        for (const Point cell : leg) {
            dig(draft, cell);
        }
    }
    return Rect::spanning(from, to);
}

void hangDoors(Draft& draft, int chance, Rng& rng)
{
    const auto isFloor = [&](Point cell) {
        return draft.level.map.tiles.valueOr(cell, TileId::Wall) == TileId::Floor;
    };
    const auto isDoorway = [&](Point cell, Point way) {
        return isFloor(cell + way) && isFloor(cell - way) && !draft.isOpen(cell + turned(way))
               && !draft.isOpen(cell - turned(way));
    };
    for (const Room& room : draft.level.rooms) {
        for (const Point cell : room.piece.empty() ? room.bounds : Rect{}) {
            if (room.bounds.onEdge(cell) && isFloor(cell)
                && (isDoorway(cell, {1, 0}) || isDoorway(cell, {0, 1})) && rng.percent(chance)) {
                draft.tile(cell) = TileId::Door;
            }
        }
    }
    draft.step(draft.bounds(), "Hang doors");
}

void joinRegions(Draft& draft)
{
    Mask floor = draft.level.walkable();
    for (const Entity& entity : draft.level.map.entities) {
        floor.fill(entity.kind == kinds::oneWay ? entity.footprint() : Rect{}, false);
    }
    const Regions regions{floor};
    Connections joined{regions.count()};
    if (joined.groups() < 2) {
        return;
    }
    // Every region spreads through the rock until it is joined to the largest. Where two that are still apart
    // meet lies a shortest tunnel.
    const int largest = static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin());
    Grid<int> nearest = regions.labels();
    Grid<std::uint8_t> cameBy{nearest.size()};
    std::vector<Point> queue = shoresOf(draft, regions, largest);
    const auto digBack = [&](Point cell) {
        Rect dug = Rect::at(cell);
        for (; !draft.isOpen(cell); cell = cell - fourSteps.at(cameBy[cell])) {
            dig(draft, cell);
            dug = dug.united(Rect::at(cell));
        }
        return dug;
    };
    for (std::size_t next = 0; next < queue.size() && joined.groups() > 1; ++next) {
        const Point cell = queue[next];
        if (joined.groupOf(nearest[cell]) == joined.groupOf(largest)) {
            continue;
        }
        for (const Side side : allSides) {
            const Point beside = cell + stepTo(side);
            if (nearest[beside] == nearest[cell] || !canDig(draft, beside)) {
                continue;
            }
            if (nearest[beside] == Regions::none) {
                nearest[beside] = nearest[cell];
                cameBy[beside] = indexOf(side);
                queue.push_back(beside);
            } else if (joined.join(nearest[cell], nearest[beside])) {
                const Rect half = digBack(cell);
                draft.step(half.united(digBack(beside)), "Tunnel between two regions");
            }
        }
    }
}

} // namespace mattock
