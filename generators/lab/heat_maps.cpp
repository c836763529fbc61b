#include "generators/lab/heat_maps.h"

#include <limits>

namespace mattock {

void HeatMaps::add(const Level& level)
{
    makeRoomFor(level.map.size());
    ++m_levels;
    const Mask walkable = level.walkable();
    if (m_recentFloor.size() != walkable.size()
        || m_recentLevels == std::numeric_limits<std::uint8_t>::max()) {
        addRecentFloorTo(binsOf(HeatLayer::Floor));
        m_recentFloor = Grid<std::uint8_t>{walkable.size()};
        m_recentLevels = 0;
    }
    ++m_recentLevels;
    std::ranges::transform(walkable.cells(), m_recentFloor.cells(), m_recentFloor.cells().begin(),
                           [](Flag cell, std::uint8_t count) -> std::uint8_t { return count + cell.value; });
    for (const Entity& entity : level.map.entities) {
        if (entity.kind == kinds::start) {
            ++binsOf(HeatLayer::Start)[binOf(entity.at)];
        } else if (entity.kind == kinds::exit) {
            ++binsOf(HeatLayer::Exit)[binOf(entity.at)];
        } else if (entity.kind == kinds::monster) {
            ++binsOf(HeatLayer::Monsters)[binOf(entity.at)];
        }
    }
}

Grid<std::int64_t> HeatMaps::operator[](HeatLayer layer) const
{
    Grid<std::int64_t> bins = m_layers.at(static_cast<std::size_t>(layer));
    if (layer == HeatLayer::Floor) {
        addRecentFloorTo(bins);
    }
    return bins;
}

void HeatMaps::addRecentFloorTo(Grid<std::int64_t>& bins) const
{
    for (int y = 0; y < m_recentFloor.height(); ++y) {
        const std::span counts = m_recentFloor.row(y);
        const std::span row = bins.row(y >> m_shift);
        for (std::size_t x = 0; x < counts.size(); ++x) {
            row[x >> m_shift] += counts[x];
        }
    }
}

void HeatMaps::makeRoomFor(Size size)
{
    if (m_cells.contains(Rect::at({}, size))) {
        return;
    }
    m_cells = m_cells.united(Rect::at({}, size));
    const int oldShift = m_shift;
    while (std::max(m_cells.width, m_cells.height) > mostBinsAcross << m_shift) {
        ++m_shift;
    }
    const Rect bins = Rect::spanning({}, binOf({m_cells.width - 1, m_cells.height - 1}));
    for (Grid<std::int64_t>& layer : m_layers) {
        Grid<std::int64_t> larger{bins.size()};
        for (const Point bin : layer.bounds()) {
            larger[binOf(bin * (1 << oldShift))] += layer[bin];
        }
        layer = std::move(larger);
    }
}

} // namespace mattock
