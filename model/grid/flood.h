#pragma once

#include "model/grid/grid.h"

namespace mattock {

constexpr int unreachable = -1;

/// The fewest 4-neighbour steps over `open` cells from the nearest source, or `unreachable`.
/// Sources that are not open are ignored.
Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources);
Grid<int> stepsFrom(const Mask& open, Point source);
/// The same for one cell alone, which is quicker.
int stepsBetween(const Mask& open, Point from, Point to);

/// Spreads from `origin` over 4-neighbours and returns the cells reached, nearest first. `claim(cell)` says
/// whether to enter a cell, and must refuse one that it has already accepted.
template <class Claim>
std::vector<Point> flood(Rect bounds, Point origin, Claim claim)
{
    std::vector<Point> reached;
    if (bounds.contains(origin) && claim(origin)) {
        reached.push_back(origin);
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Point step : fourSteps) {
            const Point cell = reached[next] + step;
            if (bounds.contains(cell) && claim(cell)) {
                reached.push_back(cell);
            }
        }
    }
    return reached;
}

} // namespace mattock
