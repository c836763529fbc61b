#include "generators/layouts/dug/chambers.h"

#include <bit>

namespace mattock {

namespace {

constexpr int sectorSide = 12;

/// The first in reading order, within an `area` no larger than a sector.
Rect widestSquare(const Mask& open, Rect area)
{
    // A bit for each cell that is the top left of an open square, whose side grows until none is left.
    std::array<unsigned, sectorSide> corners{};
    for (const Point cell : area) {
        corners[cell.y - area.y] |= unsigned{open[cell].value} << (cell.x - area.x);
    }
    Rect widest;
    for (int side = 1;; ++side) {
        const auto top = static_cast<int>(
            std::ranges::find_if(corners, [](unsigned bits) { return bits != 0; }) - corners.begin());
        if (top == sectorSide) {
            return widest;
        }
        widest = {area.x + std::countr_zero(corners[top]), area.y + top, side, side};
        for (std::size_t y = 0; y + 1 < corners.size(); ++y) {
            const unsigned both = corners[y] & corners[y + 1];
            corners[y] = both & (both >> 1U);
        }
    }
}

} // namespace

void listChambers(Draft& draft)
{
    constexpr int leastSide = 4;
    Mask cave = draft.level.walkable();
    subtract(cave, draft.reserved);
    for (const Point sector : draft.bounds().inBlocksOf(sectorSide)) {
        // The last row and column are left out, so that chambers never share a cell.
        const Rect area =
            Rect::at(sector * sectorSide, {sectorSide - 1, sectorSide - 1}).intersected(cave.bounds());
        if (const Rect widest = widestSquare(cave, area); widest.width >= leastSide) {
            draft.addRoom({widest});
        }
    }
}

} // namespace mattock
