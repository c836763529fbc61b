#include "model/shapes/outlines.h"

#include <algorithm>
#include <utility>

namespace mattock {

namespace {

/// The cell on the right of the grid line that leaves `corner` by `step`.
Point cellRightOf(Point corner, Point step)
{
    const Point diagonal = step + turned(step);
    return corner + Point{std::min(diagonal.x, 0), std::min(diagonal.y, 0)};
}

/// Follows a loop with the inside on the right, from the top edge of `first`, and notes the top edges passed.
std::vector<Point> follow(const Mask& inside, Point first, Mask& passed)
{
    constexpr Point east{1, 0};
    std::vector<Point> corners;
    Point corner = first;
    Point step = east;
    while (step != east || !std::exchange(passed[corner], true)) {
        corner = corner + step;
        const Point left = turned(step) * -1;
        const Point before = step;
        if (!inside.valueOr(cellRightOf(corner, step), false)) {
            step = turned(step);
        } else if (inside.valueOr(cellRightOf(corner, left), false)) {
            step = left;
        }
        if (step != before) {
            corners.push_back(corner);
        }
    }
    corners.push_back(corners.front());
    return corners;
}

} // namespace

std::vector<std::vector<Point>> outlinesOf(const Mask& inside)
{
    std::vector<std::vector<Point>> outlines;
    Mask passed{inside.size()};
    for (const Point cell : inside.bounds()) {
        if (inside[cell] && !passed[cell] && !inside.valueOr(cell - Point{0, 1}, false)) {
            outlines.push_back(follow(inside, cell, passed));
        }
    }
    return outlines;
}

} // namespace mattock
