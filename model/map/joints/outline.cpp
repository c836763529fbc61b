#include "model/map/joints/outline.h"

#include "model/grid/flood.h"
#include "model/map/joints/set_back_doors.h"
#include "model/map/outcome.h"

#include <utility>

namespace mattock {

namespace {

/// Walkable cells on the edge, corners aside.
std::vector<Joint> edgeLanes(const Mask& walkable)
{
    std::vector<Joint> lanes;
    const Rect inside = walkable.bounds().grown(-1);
    for (const Point cell : walkable.bounds()) {
        if (inside.contains(cell) || !walkable[cell]) {
            continue;
        }
        for (const Side side : allSides) {
            if (inside.contains(cell - stepTo(side))) {
                lanes.push_back({Rect::at(cell), side});
            }
        }
    }
    return lanes;
}

/// The side on which a walkable cell has the outside straight ahead and more floor behind. A door may stick
/// out from its wall, but floor with the outside on two sides is a corner.
std::optional<Side> mouthSideOf(const RoomCells& room, Point cell)
{
    for (const Side side : allSides) {
        const Point out = stepTo(side);
        const auto frames = [&](Point beside) {
            return room.tiles.contains(beside) && (room.isDoor(cell) || !room.isOutside(beside));
        };
        if (room.isOpen(cell) && room.isOutside(cell + out) && room.isOpen(cell - out)
            && frames(cell + turned(out)) && frames(cell - turned(out))) {
            return side;
        }
    }
    return std::nullopt;
}

/// The doors and gaps of the outer wall: runs of mouths with a wall at each end. Other floor on the map's
/// edge is about to become wall, so it counts as one.
std::vector<Joint> mouthLanes(const RoomCells& room, const Mask& taken)
{
    std::vector<Joint> lanes;
    const auto sideAt = [&](Point cell) {
        return room.isOpen(cell) && !taken[cell] ? mouthSideOf(room, cell) : std::nullopt;
    };
    const auto endsRun = [&](Point cell) { return !room.isOpen(cell) || room.tiles.bounds().onEdge(cell); };
    for (const Point first : room.tiles.bounds()) {
        const auto side = sideAt(first);
        const Joint lane{Rect::at(first), side.value_or(Side::Up)};
        if (!side || sideAt(first - lane.along()) == side) {
            continue;
        }
        int width = 1;
        while (sideAt(first + lane.along() * width) == side) {
            ++width;
        }
        if (endsRun(first - lane.along()) && endsRun(first + lane.along() * width)) {
            for (int along = 0; along < width; ++along) {
                lanes.push_back(lane.part(lane.offset() + along, 1));
            }
        }
    }
    return lanes;
}

/// Finds a room's lanes, and walls in all else that meets the outside: floor on the map's edge becomes wall,
/// and so does void beside floor.
std::vector<Joint> wallIn(Grid<TileId>& cells, const Map& painted, const TileSet& tiles)
{
    const RoomCells room{cells, tiles.walkable(cells), outsideOf(cells)};
    Mask taken{cells.size()};
    std::vector<Joint> lanes;
    for (const Joint& door : setBackDoors(room, painted)) {
        taken.fill(door.cells, true);
        for (int along = 0; along < door.width(); ++along) {
            lanes.push_back(door.part(door.offset() + along, 1));
        }
    }
    std::ranges::move(mouthLanes(room, taken), std::back_inserter(lanes));
    Mask floor = room.walkable;
    for (const Joint& lane : lanes) {
        floor.fill(lane.cells, false);
        for (const Point cell : lane.framed()) {
            cells[cell] = cells[cell] == TileId::Void ? TileId::Wall : cells[cell];
        }
    }
    const auto isBesideFloor = [&floor](Point cell) {
        return std::ranges::any_of(eightSteps, [&](Point step) { return floor.valueOr(cell + step, false); });
    };
    for (const Point cell : cells.bounds()) {
        if (floor[cell] ? cells.bounds().onEdge(cell) : cells[cell] == TileId::Void && isBesideFloor(cell)) {
            cells[cell] = TileId::Wall;
        }
    }
    return lanes;
}

/// A door right behind a lane would open on wall whenever the lane is shut, so it is shut with it.
void takeInDoorsBehind(Outline& outline, const TileSet& tiles)
{
    const auto isFloor = [&](Point cell) {
        const TileId tile = outline.tiles.valueOr(cell, TileId::Void);
        return tile != TileId::Door && tiles[tile].walkable && !outline.tiles.bounds().onEdge(cell);
    };
    for (Joint& lane : outline.lanes) {
        const Point cell = lane.behind().corner();
        if (lane.depth() == 1 && outline.tiles[cell] == TileId::Door && isFloor(cell - stepTo(lane.side))
            && !isFloor(cell + lane.along()) && !isFloor(cell - lane.along())) {
            lane.cells = lane.cells.united(lane.behind());
        }
    }
}

} // namespace

Outline outlineOf(const Piece& piece, const TileSet& tiles)
{
    Outline outline{mostOpenTiles(piece.map, tiles)};
    if (piece.kind == PieceKind::Room) {
        // A new wall can narrow a gap or set a door back, so look again until nothing changes.
        for (Grid<TileId> before; before != outline.tiles;) {
            before = outline.tiles;
            outline.lanes = wallIn(outline.tiles, piece.map, tiles);
        }
    } else if (piece.kind != PieceKind::Level) {
        std::ranges::replace(outline.tiles.cells(), TileId::Void, TileId::Wall);
        outline.lanes = edgeLanes(tiles.walkable(outline.tiles));
    }
    takeInDoorsBehind(outline, tiles);
    return outline;
}

bool hasOuterDoor(const Grid<TileId>& cells, const TileSet& tiles)
{
    const RoomCells room{cells, tiles.walkable(cells), outsideOf(cells)};
    return std::ranges::any_of(mouthLanes(room, Mask{cells.size()}), [&room](const Joint& lane) {
        const Point cell = lane.cells.corner();
        const auto isFloor = [&room](Point beside) { return room.isOpen(beside) && !room.isDoor(beside); };
        return room.isDoor(cell) && !isFloor(cell + lane.along()) && !isFloor(cell - lane.along());
    });
}

Mask outsideOf(const Grid<TileId>& tiles)
{
    Mask outside{tiles.size()};
    const auto claim = [&](Point cell) {
        return tiles[cell] == TileId::Void && !std::exchange(outside[cell], true);
    };
    for (const Point cell : tiles.bounds()) {
        if (tiles.bounds().onEdge(cell)) {
            flood(tiles.bounds(), cell, claim);
        }
    }
    return outside;
}

} // namespace mattock
