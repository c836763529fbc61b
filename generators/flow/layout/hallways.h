#pragma once

#include "generators/flow/layout/meetings.h"

namespace mattock {

/// A door from which a hallway could start, and the top left of that hallway's first square of floor.
struct HallwayHead {
    LaidDoor door;
    Side side = Side::Up;
    Point first;
};

/// Doors at both ends of a link that agree in name, and how wide a hallway between them is.
struct HallwayHeads {
    int width = 1;
    std::array<std::vector<HallwayHead>, 2> ends;
};

/// One entry for each name of joint that both ends have. A hallway is as wide as the doors that it joins.
std::vector<HallwayHeads> headsOf(const BuildingSite& site, const std::array<LinkEnd, 2>& ends);

/// The straight runs of floor that a square of `width` sweeps along `path`.
std::vector<Rect> runsAlong(const std::vector<Point>& path, int width);

/// A short hallway with few bends, of at most `longest` cells, that shares nothing but walls. Where it can,
/// it keeps `margin` cells from the rooms that have links to come. Adds the cells that it has looked at to
/// `work`.
std::optional<LaidWay> dugWay(const BuildingSite& site, const std::array<LinkEnd, 2>& ends, int longest,
                              int margin, std::int64_t& work);

/// The fewest straight steps from a cell of one block to a cell of the other.
inline int stepsApart(Rect one, Rect other)
{
    return std::max({0, one.x - other.right() + 1, other.x - one.right() + 1})
           + std::max({0, one.y - other.bottom() + 1, other.y - one.bottom() + 1});
}

} // namespace mattock
