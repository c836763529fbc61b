#pragma once

#include "model/map/level.h"

#include <array>
#include <cstdint>

namespace mattock {

/// Where things fall, over many levels that are laid on each other by their top left corners.
class HeatMaps {
public:
    static constexpr int mostBinsAcross = 256;

    void add(const Level& level);

    int levels() const { return m_levels; }
    /// The side of a bin in cells: 1, or the least power of 2 that makes the largest level fit.
    int binSide() const { return 1 << m_shift; }
    /// How many walkable cells were counted in each bin.
    Grid<std::int64_t> floor() const;
    /// The same for the cells of one kind's entities, by its name. A giant counts on its first cell.
    Grid<std::int64_t> entities(std::string_view kind) const;
    /// A copy that knows only of these kinds, since there may be hundreds.
    HeatMaps with(const std::vector<std::string>& kinds) const;

private:
    Point binOf(Point cell) const { return {cell.x >> m_shift, cell.y >> m_shift}; }
    void makeRoomFor(Size size);
    void addRecentFloorTo(Grid<std::int64_t>& bins) const;

    Grid<std::int64_t> m_floor;
    /// By `keyOfKind`.
    std::map<std::uint64_t, Grid<std::int64_t>> m_kinds;
    /// The floor of the latest levels, cell by cell. Bytes are added far quicker than bins.
    Grid<std::uint8_t> m_recentFloor;
    int m_recentLevels = 0;
    Rect m_cells;
    int m_shift = 0;
    int m_levels = 0;
};

} // namespace mattock
