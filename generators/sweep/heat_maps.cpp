#include "generators/sweep/heat_maps.h"

namespace mattock {

void HeatMaps::add(const Level& level)
{
    makeRoomFor(level.map.size());
    ++m_levels;
    const Mask walkable = level.walkable();
    Grid<std::int64_t>& floor = binsOf(HeatLayer::Floor);
    for (int y = 0; y < walkable.height(); ++y) {
        const std::span cells = walkable.row(y);
        const std::span bins = floor.row(y >> m_shift);
        if (m_shift == 0) {
            // The usual case, in which the compiler can take several cells at once.
            std::ranges::transform(cells, bins, bins.begin(),
                                   [](Flag cell, std::int64_t count) { return count + cell.value; });
            continue;
        }
        for (std::size_t x = 0; x < cells.size(); ++x) {
            bins[x >> m_shift] += cells[x].value;
        }
    }
    for (const Entity& entity : level.map.entities) {
        if (entity.kind == EntityKind::Start) {
            ++binsOf(HeatLayer::Start)[binOf(entity.at)];
        } else if (entity.kind == EntityKind::Exit) {
            ++binsOf(HeatLayer::Exit)[binOf(entity.at)];
        } else if (entity.kind == EntityKind::Monster) {
            ++binsOf(HeatLayer::Monsters)[binOf(entity.at)];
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
