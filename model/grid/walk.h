#pragma once

#include "model/grid/grid.h"

#include <optional>

namespace mattock {

/// The movement rule: a step goes to any of 8 neighbours, but a diagonal needs both cells beside it open.
inline bool canStep(const Mask& open, Point from, Point step)
{
    return open.valueOr(from + step, false)
           && (step.x == 0 || step.y == 0
               || (open.valueOr({from.x + step.x, from.y}, false)
                   && open.valueOr({from.x, from.y + step.y}, false)));
}

struct Walk {
    /// From the first cell to the last, both included.
    std::vector<Point> cells;
    /// A diagonal step counts as the square root of 2.
    double length = 0;
};

/// A shortest walk under the movement rule, if there is one.
std::optional<Walk> shortestWalk(const Mask& open, Point from, Point to);

/// The cells of a straight line, both ends included, with no gaps between 8-neighbours.
std::vector<Point> lineBetween(Point from, Point to);

} // namespace mattock
