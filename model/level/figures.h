#pragma once

#include "model/level/level.h"

namespace mattock {

/// Numbers that describe a finished level.
struct Figures {
    int rooms = 0;
    int floorCells = 0;
    /// The fewest 4-neighbour steps from start to exit, locks ignored.
    std::optional<int> pathLength;
    /// Walkable cells with exactly one walkable 4-neighbour.
    int deadEnds = 0;
    /// Obstacles that can be walked right round, from a lone pillar to a whole wing.
    int loops = 0;
    int monsters = 0;
    int items = 0;
    int lights = 0;
    int locks = 0;
};

Figures measure(const Level& level);

} // namespace mattock
