#pragma once

#include "model/grid/regions.h"
#include "model/map/level.h"

namespace mattock {

/// The parts into which some of a level's locks, gates and secret doors divide its floor. The level must
/// outlive it; its walls may be cracked meanwhile.
class Zones {
public:
    Zones(const Level& level, bool (*divides)(const Entity&));

    /// Whether digging from one cell to the other would lead round one of those doors. Floor that nobody can
    /// reach, as in a filler, is apart from nothing.
    bool areApart(Point one, Point other) const;
    /// Whether the cracked wall at `cell`, with those that touch it, leads round one.
    bool areJoinedByCracksAt(Point cell) const;

private:
    int zoneAt(Point cell) const;

    const Level& m_level;
    Regions m_regions;
    /// By region: whether it lies at one of the doors.
    std::vector<Flag> m_counts;
};

/// As all its locks, gates and secret doors divide it; nothing if it has none.
std::optional<Zones> zonesOf(const Level& level);

} // namespace mattock
