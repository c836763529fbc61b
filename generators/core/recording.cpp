#include "generators/core/recording.h"

namespace mattock {

void Recording::add(std::string caption, const Map& map, Rect changed)
{
    if (m_steps.empty()) {
        m_map = Map{map.size(), TileId::Void};
        changed = map.bounds();
    }
    Step step{.caption = std::move(caption),
              .keptEntities = std::min(map.entities.size(), m_map.entities.size())};
    for (const Point cell : changed.intersected(map.bounds())) {
        if (map.tiles[cell] != m_map.tiles[cell] || map.floors[cell] != m_map.floors[cell]) {
            step.cells.push_back({cell, map.tiles[cell], map.floors[cell]});
        }
    }
    if (changed == map.bounds()) {
        step.keptEntities = std::ranges::mismatch(map.entities, m_map.entities).in1 - map.entities.begin();
    }
    step.laterEntities.assign(map.entities.begin() + static_cast<std::ptrdiff_t>(step.keptEntities),
                              map.entities.end());
    m_steps.push_back(std::move(step));
    seek(length() - 1);
}

const Map& Recording::seek(int step)
{
    while (m_shown < step) {
        toggle(m_steps[++m_shown]);
    }
    while (m_shown > step) {
        toggle(m_steps[m_shown--]);
    }
    return m_map;
}

void Recording::toggle(Step& step)
{
    for (CellDelta& delta : step.cells) {
        std::swap(m_map.tiles[delta.at], delta.tile);
        std::swap(m_map.floors[delta.at], delta.floor);
    }
    const auto firstChanged = m_map.entities.begin() + static_cast<std::ptrdiff_t>(step.keptEntities);
    std::vector<Entity> others{std::move_iterator{firstChanged}, std::move_iterator{m_map.entities.end()}};
    m_map.entities.resize(step.keptEntities);
    std::ranges::move(step.laterEntities, std::back_inserter(m_map.entities));
    step.laterEntities = std::move(others);
}

} // namespace mattock
