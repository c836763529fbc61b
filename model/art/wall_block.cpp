#include "model/art/wall_block.h"

#include <bit>

namespace mattock {

namespace {

unsigned bitTowards(Point step)
{
    return 1U << static_cast<unsigned>(std::ranges::find(eightSteps, step) - eightSteps.begin());
}

/// The column or row of the block, from -1 to 1, for the half of a cell towards `side`. A half that is joined
/// stays with the other one's sprite, so that a pattern that was drawn across both is not cut.
int blockLineFor(unsigned mask, Point side)
{
    const int way = side.x + side.y;
    if (!joinsTowards(mask, side)) {
        return way;
    }
    return joinsTowards(mask, side * -1) ? 0 : -way;
}

} // namespace

bool joinsTowards(unsigned mask, Point step)
{
    return (mask & bitTowards(step)) != 0;
}

unsigned blockMaskOf(int slot)
{
    constexpr unsigned all = 0xff;
    if (slot >= firstInnerCorner) {
        return all & ~bitTowards(innerCornerSteps.at(slot - firstInnerCorner));
    }
    unsigned mask = 0;
    for (const Point step : eightSteps) {
        mask |= Rect{0, 0, 3, 3}.contains(Point{slot % 3, slot / 3} + step) ? bitTowards(step) : 0U;
    }
    return mask;
}

std::optional<Point> blockCellFor(const PickedCells& cells, unsigned mask, Point quarter)
{
    const Point across{quarter.x, 0};
    const Point along{0, quarter.y};
    const bool isInner =
        joinsTowards(mask, across) && joinsTowards(mask, along) && !joinsTowards(mask, quarter);
    for (int slot = firstInnerCorner; const Point open : innerCornerSteps) {
        if (cells.at(slot) && (mask == blockMaskOf(slot) || (isInner && open == quarter))) {
            return cells[slot];
        }
        ++slot;
    }
    const unsigned wanted =
        blockMaskOf((3 * (blockLineFor(mask, along) + 1)) + blockLineFor(mask, across) + 1);
    return nearestSlot(cells, [wanted](unsigned slot) {
        return std::popcount(blockMaskOf(static_cast<int>(slot)) ^ wanted);
    });
}

std::optional<Point> wholeBlockCellFor(const PickedCells& cells, unsigned mask)
{
    const std::optional<Point> first = blockCellFor(cells, mask, innerCornerSteps.front());
    const auto isFromIt = [&](Point quarter) { return blockCellFor(cells, mask, quarter) == first; };
    return std::ranges::all_of(innerCornerSteps, isFromIt) ? first : std::nullopt;
}

} // namespace mattock
