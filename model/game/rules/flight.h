#pragma once

#include "model/grid/walk.h"
#include "model/map/passages.h"

namespace mattock {

/// The cells that a fling of at most `length` passes, with nobody in the way. It ends before a cell that is
/// not open, a corner of one, or the wrong side of a one-way passage.
template <class IsOpen>
std::vector<Point> flightLine(Point start, Point towards, int length, const Passages& passages, IsOpen isOpen)
{
    const std::vector<Point> line = lineBetween(start, towards);
    std::vector<Point> path;
    for (int index = 1; index < countOf(line) && index <= length; ++index) {
        const Point from = line[index - 1];
        const Point cell = line[index];
        if (!isOpen(cell) || !isOpen({cell.x, from.y}) || !isOpen({from.x, cell.y})
            || !passages.allows(from, cell - from)) {
            break;
        }
        path.push_back(cell);
    }
    return path;
}

} // namespace mattock
