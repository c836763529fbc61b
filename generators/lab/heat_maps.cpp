#include "generators/lab/heat_maps.h"

#include "generators/lab/search/kind_counts.h"

#include <limits>

namespace mattock {

void HeatMaps::add(const Level& level)
{
    makeRoomFor(level.map.size());
    ++m_levels;
    const Mask walkable = level.walkable();
    if (m_recentFloor.size() != walkable.size()
        || m_recentLevels == std::numeric_limits<std::uint8_t>::max()) {
        addRecentFloorTo(m_floor);
        m_recentFloor = Grid<std::uint8_t>{walkable.size()};
        m_recentLevels = 0;
    }
    ++m_recentLevels;
    std::ranges::transform(walkable.cells(), m_recentFloor.cells(), m_recentFloor.cells().begin(),
                           [](Flag cell, std::uint8_t count) -> std::uint8_t { return count + cell.value; });
    for (const Entity& entity : level.map.entities) {
        Grid<std::int64_t>& bins =
            m_kinds.try_emplace(keyOfKind(entity.kind->name), m_floor.size()).first->second;
        for (const Point cell : Rect::at(entity.at, entity.size).intersected(m_cells)) {
            ++bins[binOf(cell)];
        }
    }
}

Grid<std::int64_t> HeatMaps::floor() const
{
    Grid<std::int64_t> bins = m_floor;
    addRecentFloorTo(bins);
    return bins;
}

Grid<std::int64_t> HeatMaps::entities(std::string_view kind) const
{
    const auto found = m_kinds.find(keyOfKind(kind));
    return found != m_kinds.end() ? found->second : Grid<std::int64_t>{m_floor.size()};
}

HeatMaps HeatMaps::with(const std::vector<std::string>& kinds) const
{
    HeatMaps copy;
    copy.m_floor = floor();
    for (const std::string& kind : kinds) {
        copy.m_kinds[keyOfKind(kind)] = entities(kind);
    }
    copy.m_cells = m_cells;
    copy.m_shift = m_shift;
    copy.m_levels = m_levels;
    return copy;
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
    const auto enlarge = [&](Grid<std::int64_t>& layer) {
        Grid<std::int64_t> larger{bins.size()};
        for (const Point bin : layer.bounds()) {
            larger[binOf(bin * (1 << oldShift))] += layer[bin];
        }
        layer = std::move(larger);
    };
    enlarge(m_floor);
    for (auto& [key, layer] : m_kinds) {
        enlarge(layer);
    }
}

} // namespace mattock
