#include "generators/flow/dug_shapes.h"

#include "model/grid/beside.h"
#include "model/grid/strips.h"

namespace mattock {

namespace {

/// `floor` has a rim of one cell to spare.
Grid<TileId> walledRound(const Mask& floor)
{
    Grid<TileId> tiles{floor.size(), TileId::Void};
    const std::vector<Strip> strips = stripsOf(floor);
    for (const Strip strip : strips) {
        tiles.fill(strip.cells().grown(1), TileId::Wall);
    }
    for (const Strip strip : strips) {
        tiles.fill(strip.cells(), TileId::Floor);
    }
    return tiles;
}

RoomShape hallShape(Size inside, Orientation orientation)
{
    const Rect floor = Rect::at({1, 1}, orientation.apply(inside));
    Grid<TileId> tiles{floor.grown(1).size(), TileId::Wall};
    tiles.fill(floor, TileId::Floor);
    return {std::move(tiles),
            transformed(allSides, [floor](Side side) { return Joint{rowBeside(floor, side), side, true}; }),
            orientation};
}

/// Rock eats into each corner in uneven steps. The middle of each side stays flat, so that it can take doors.
Mask caveFloor(Size inside, const Rng& ofRoom)
{
    Rng dice = ofRoom.fork("cave");
    Mask floor{{inside.width + 2, inside.height + 2}};
    floor.fill(floor.bounds().grown(-1), true);
    for (const Orientation flip : std::span{allOrientations}.first(4)) {
        const int widest = (inside.width - 3) / 2;
        const int rows = dice.between((inside.height - 3) / 4, (inside.height - 3) / 2);
        int bite = dice.between((widest + 1) / 2, widest);
        for (int row = 0; row < rows && bite > 0; ++row) {
            for (const Point cell : Rect{1, row + 1, bite, 1}) {
                floor[flip.apply(cell, floor.size())] = false;
            }
            bite = std::max(1, bite - dice.between(row == 0 ? 1 : 0, 1 + (bite / 2)));
        }
    }
    // Boulders keep clear of the walls and of each other, so they cut nothing off.
    for (int tries = inside.area() / 24; tries > 0; --tries) {
        const Point cell = dice.cellIn(floor.bounds());
        const Rect boulder = Rect::at(cell, {dice.between(1, 2), dice.between(1, 2)});
        if (!boulder.grown(1).contains(floor.bounds().centre())
            && std::ranges::all_of(boulder.grown(2),
                                   [&floor](Point near) -> bool { return floor.valueOr(near, false); })) {
            floor.fill(boulder, false);
        }
    }
    return floor;
}

RoomShape caveShape(const Mask& floor, Orientation orientation, const TileSet& tiles)
{
    Piece cave;
    cave.map = Map{orientation.apply(floor.size()), TileId::Void};
    cave.map.tiles = walledRound(orientation.apply(floor));
    std::vector<Joint> joints = findJoints(cave, tiles).usable;
    return {std::move(cave.map.tiles), std::move(joints), orientation};
}

} // namespace

std::vector<RoomShape> dugShapesFor(const FlowNode& node, int doors, const TileSet& tiles, Rng dice)
{
    const bool isCave = node.dig == DugShape::Cave;
    const int extra = (isCave ? 3 : 0) + std::max(0, (2 * doors) - 6) + (countOf(node.entities) / 4);
    const Size drawn{extra + 5 + (2 * dice.below(4)), extra + 5 + (2 * dice.below(3))};
    const Size inside = node.size.value_or(drawn);
    const Mask floor = isCave ? caveFloor(inside, dice) : Mask{};
    std::vector<RoomShape> shapes;
    for (const Orientation orientation : {Orientation{}, Orientation{4}}) {
        if (!orientation.transposes() || !node.size) {
            shapes.push_back(isCave ? caveShape(floor, orientation, tiles) : hallShape(inside, orientation));
        }
    }
    return shapes;
}

RoomShape dugShapeAgain(const FlowNode& node, Size floor, Orientation orientation, const TileSet& tiles,
                        const Rng& dice)
{
    return node.dig == DugShape::Cave ? caveShape(caveFloor(floor, dice), orientation, tiles)
                                      : hallShape(floor, orientation);
}

RoomShape stairwellShape()
{
    return hallShape({FlowNode::leastSide, FlowNode::leastSide}, {});
}

} // namespace mattock
