#pragma once

#include "generators/flow/layout/meetings.h"
#include "model/grid/flood.h"

namespace mattock {

/// The top left of the first square of floor of a hallway from that door.
Point firstSquareBefore(Rect mouth, Side side);

/// The straight runs of floor that a square of `width` sweeps along `path`, which may give only its turns.
std::vector<Rect> runsAlong(const std::vector<Point>& path, int width);

/// A short hallway with few bends, of at most `longest` cells, that shares nothing but walls. Where it can,
/// it keeps `margin` cells from the rooms that have links to come. Adds the cells that it has looked at to
/// `work`.
std::optional<LaidWay> dugWay(const BuildingSite& site, int link, const std::array<LinkEnd, 2>& ends,
                              int longest, int margin, std::int64_t& work);

/// How long a hallway from one end of a link would be to each cell of an area.
class HallwayLengths {
public:
    static constexpr int endless = 1'000'000;

    /// `open` has the cells of the area that it may take.
    HallwayLengths(const BuildingSite& site, int node, int link, Point corner, const Mask& open);

    int to(Point cell) const
    {
        const int steps = m_steps.valueOr(cell - m_corner, unreachable);
        return steps == unreachable ? endless : steps + 1;
    }

private:
    Point m_corner;
    Grid<int> m_steps;
};

/// The fewest straight steps from a cell of one block to a cell of the other.
inline int stepsApart(Rect one, Rect other)
{
    return std::max({0, one.x - other.right() + 1, other.x - one.right() + 1})
           + std::max({0, one.y - other.bottom() + 1, other.y - one.bottom() + 1});
}

} // namespace mattock
