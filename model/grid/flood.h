#pragma once

#include "model/grid/grid.h"

namespace mattock {

constexpr int unreachable = -1;

/// The fewest 4-neighbour steps over `open` cells from the nearest source, or `unreachable`.
/// Sources that are not open are ignored.
Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources);
Grid<int> stepsFrom(const Mask& open, Point source);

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

/// The 4-connected regions of a mask, numbered in reading order of their first cells.
struct Regions {
    static constexpr int none = -1;

    Grid<int> label;
    std::vector<int> sizes;
};

Regions findRegions(const Mask& open);

/// Tracks which of some numbered things have been joined, directly or through others.
class Connections {
public:
    explicit Connections(int count = 0);

    /// Adds a thing on its own and returns its number.
    int add();
    /// The lowest number among those joined to `member`.
    int groupOf(int member);
    /// False if they were joined already.
    bool join(int a, int b);
    int groups() const { return m_groups; }

private:
    std::vector<int> m_parents;
    int m_groups = 0;
};

} // namespace mattock
