#include "generators/layouts/dug/digging.h"

#include "generators/layouts/dug/tunnels.h"

namespace mattock {

namespace {

bool canDig(const Draft& draft, Point cell)
{
    return draft.bounds().grown(-1).contains(cell) && !draft.reserved[cell];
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
    Mask through{floor.size()};
    through.fill(draft.bounds().grown(-1), true);
    subtract(through, draft.reserved);
    joinByTunnels(regions, joined, through, [&draft](std::span<const Point> tunnel) {
        for (const Point cell : tunnel) {
            dig(draft, cell);
        }
        draft.step(Rect::spanning(tunnel), "Tunnel between two regions");
    });
}

} // namespace mattock
