#pragma once

#include "model/game/content/content.h"
#include "model/map/level.h"

namespace mattock {

/// Numbers that describe a finished level.
struct Figures {
    /// Links beyond those that it takes to join the rooms, fillers aside. Absent, like the next, where a
    /// level has no links.
    std::optional<int> roomLoops;
    /// Rooms with one link.
    std::optional<int> leafRooms;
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
    /// How many different pieces were placed.
    int pieceVariety = 0;
    /// The share of the floor that is bright enough to be seen without carrying a light, rounded.
    int litPercent = 0;
    int monsterStrength = 0;
    /// What the gold and gems that lie in the open are worth.
    int treasure = 0;
    /// How many steps of the walk from start to exit, with the keys and levers that it needs, go over old
    /// ground.
    std::optional<int> walkBack;

    bool operator==(const Figures&) const = default;
};

Figures measure(const Level& level, const Content& content);

} // namespace mattock
