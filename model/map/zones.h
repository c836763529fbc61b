#pragma once

#include "model/map/level.h"
#include "model/map/passage_walks.h"

namespace mattock {

/// The parts into which some of a level's locks, gates, secret doors and one-way passages divide its floor.
/// Linked stairs join them. The level must outlive it; its walls may be cracked meanwhile.
class Zones {
public:
    Zones(const Level& level, bool (*divides)(const Entity&));

    /// Whether digging from one cell to the other would lead round one of those doors. Floor that nobody can
    /// reach, as in a filler, is apart from nothing.
    bool areApart(Point one, Point other) const;
    /// Whether both cells are floor, and one can get from one to the other without passing such a door.
    bool areTogether(Point one, Point other) const;
    /// Whether the cracked wall at `cell`, with those that touch it, leads round one.
    bool areJoinedByCracksAt(Point cell) const;

private:
    int zoneAt(Point cell) const;

    const Level& m_level;
    StairRegions m_regions;
    /// By region: whether it lies at one of the doors.
    std::vector<Flag> m_counts;
};

/// As all that stands on its doors divides it; nothing if it has none.
std::optional<Zones> zonesOf(const Level& level);

} // namespace mattock
