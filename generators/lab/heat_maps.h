#pragma once

#include "model/map/level.h"

#include <array>
#include <cstdint>

namespace mattock {

enum class HeatLayer { Floor, Start, Exit, Monsters };
inline constexpr std::array allHeatLayers{HeatLayer::Floor, HeatLayer::Start, HeatLayer::Exit,
                                          HeatLayer::Monsters};

/// Where things fall, over many levels that are laid on each other by their top left corners.
class HeatMaps {
public:
    static constexpr int mostBinsAcross = 256;

    void add(const Level& level);

    int levels() const { return m_levels; }
    /// The side of a bin in cells: 1, or the least power of 2 that makes the largest level fit.
    int binSide() const { return 1 << m_shift; }
    /// How many were counted in each bin.
    Grid<std::int64_t> operator[](HeatLayer layer) const;

private:
    Point binOf(Point cell) const { return {cell.x >> m_shift, cell.y >> m_shift}; }
    Grid<std::int64_t>& binsOf(HeatLayer layer) { return m_layers.at(static_cast<std::size_t>(layer)); }
    void makeRoomFor(Size size);
    void addRecentFloorTo(Grid<std::int64_t>& bins) const;

    std::array<Grid<std::int64_t>, allHeatLayers.size()> m_layers;
    /// The floor of the latest levels, cell by cell. Bytes are added far quicker than bins.
    Grid<std::uint8_t> m_recentFloor;
    int m_recentLevels = 0;
    Rect m_cells;
    int m_shift = 0;
    int m_levels = 0;
};

} // namespace mattock
