#include "model/shapes/rectangles.h"

#include <algorithm>

namespace mattock {

namespace {

/// From `corner` as far as the set cells go by `along`, and then by `across` for as long as whole lines are
/// set.
Rect grownFrom(const Mask& cells, Point corner, Point along, Point across)
{
    Rect area = Rect::at(corner);
    for (const Point step : {along, across}) {
        const auto isSet = [&cells](Point cell) -> bool { return cells.valueOr(cell, false); };
        for (Rect edge = area.moved(step); std::ranges::all_of(edge, isSet); edge = edge.moved(step)) {
            area = area.united(edge);
        }
    }
    return area;
}

} // namespace

std::vector<Rect> rectanglesOf(Mask cells)
{
    constexpr Point right{1, 0};
    constexpr Point down{0, 1};
    std::vector<Rect> rectangles;
    for (const Point cell : cells.bounds()) {
        if (cells[cell]) {
            const Rect wide = grownFrom(cells, cell, right, down);
            const Rect tall = grownFrom(cells, cell, down, right);
            cells.fill(rectangles.emplace_back(tall.size().area() > wide.size().area() ? tall : wide), false);
        }
    }
    return rectangles;
}

} // namespace mattock
