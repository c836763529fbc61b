#include "model/map/passage_walks.h"

#include "model/grid/connections.h"
#include "model/map/wide_doors.h"

#include <queue>

#include <numbers>
#include <tuple>

namespace mattock {

namespace {

std::vector<Entity> passageEntitiesOf(const Map& map, const TileSet& tiles)
{
    std::vector<Entity> entities;
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::linkedStairs) {
            entities.push_back(entity);
        } else if (entity.kind == kinds::oneWay) {
            for (const Point cell : doorAt(map.tiles, entity.at, tiles)) {
                entities.emplace_back(entity).at = cell;
            }
        }
    }
    return entities;
}

bool isDiagonalStep(Point from, Point to)
{
    return std::abs(to.x - from.x) == 1 && std::abs(to.y - from.y) == 1;
}

bool keepsToOneWays(const Walk& walk, const Passages& passages)
{
    const auto isRefused = [&passages](Point from, Point to) { return !passages.allows(from, to - from); };
    return std::ranges::adjacent_find(walk.cells, isRefused) == walk.cells.end();
}

/// Dijkstra's search, cell by cell: stairs leave no estimate to steer by, and no line to jump along.
std::optional<Walk> searchEveryCell(const Mask& open, Point from, Point to, const Passages& passages)
{
    // Whole numbers keep the choice among equal walks the same on every machine.
    constexpr std::int64_t straight = 1'000'000'000;
    constexpr std::int64_t diagonal = 1'414'213'562;
    const Strides strides{open, passages};
    Mask isSettled{open.size()};
    // Each cell that has been come to, with the place in this list of the one before it.
    std::vector<std::pair<Point, int>> settled;
    using Arrival = std::tuple<std::int64_t, Point, int>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    queue.emplace(0, from, -1);
    while (!queue.empty() && !isSettled[to]) {
        const Arrival arrival = queue.top();
        const Point cell = std::get<Point>(arrival);
        queue.pop();
        if (std::exchange(isSettled[cell], true)) {
            continue;
        }
        settled.emplace_back(cell, std::get<2>(arrival));
        strides.forEachFrom(cell, eightSteps, [&](Point next) {
            if (!isSettled[next]) {
                queue.emplace(std::get<0>(arrival) + (isDiagonalStep(cell, next) ? diagonal : straight), next,
                              countOf(settled) - 1);
            }
        });
    }
    if (!isSettled[to]) {
        return std::nullopt;
    }
    Walk walk{.cells = {to}};
    for (int place = settled.back().second; place >= 0; place = settled[place].second) {
        walk.length += isDiagonalStep(walk.cells.back(), settled[place].first) ? std::numbers::sqrt2 : 1;
        walk.cells.push_back(settled[place].first);
    }
    std::ranges::reverse(walk.cells);
    return walk;
}

} // namespace

Strides::Strides(const Mask& open, const Passages& passages)
    : m_open{open}, m_passages{passages}, m_hasPassage{open.size()}
{
    for (const auto& [cell, facing] : passages.oneWays()) {
        m_hasPassage.fill(Rect::at(cell), true);
    }
    for (const auto& [cell, other] : passages.stairs()) {
        m_hasPassage.fill(Rect::at(cell), true);
    }
}

StairRegions::StairRegions(const Mask& open, const std::vector<Entity>& entities)
    : m_regions{open}, m_groups(m_regions.count())
{
    const Passages passages{entities};
    Connections joined{count()};
    for (const auto& [one, other] : passages.stairs()) {
        if (open.valueOr(one, false) && open.valueOr(other, false)) {
            joined.join(m_regions.at(one), m_regions.at(other));
        }
    }
    for (int region = 0; region < count(); ++region) {
        m_groups[region] = joined.groupOf(region);
    }
}

int StairRegions::at(Point cell) const
{
    const int region = m_regions.at(cell);
    return region == Regions::none ? region : m_groups[region];
}

Passages passagesAsPlayed(const Map& map, const TileSet& tiles)
{
    return Passages{passageEntitiesOf(map, tiles)};
}

Passages reversedPassages(const Map& map, const TileSet& tiles)
{
    std::vector<Entity> entities = passageEntitiesOf(map, tiles);
    for (Entity& entity : entities) {
        entity.facing = opposite(entity.facing.value_or(Side::Down));
    }
    return Passages{entities};
}

Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources, const Passages& passages)
{
    if (passages.empty()) {
        return stepsFrom(open, sources);
    }
    const Strides strides{open, passages};
    Grid<int> steps{open.size(), unreachable};
    std::vector<Point> ring;
    int distance = 0;
    const auto reach = [&](Point cell) {
        if (steps[cell] == unreachable) {
            steps[cell] = distance;
            ring.push_back(cell);
        }
    };
    for (const Point source : sources) {
        if (open.valueOr(source, false)) {
            reach(source);
        }
    }
    for (std::vector<Point> last; !ring.empty(); last.clear()) {
        last.swap(ring);
        ++distance;
        for (const Point cell : last) {
            strides.forEachFrom(cell, fourSteps, reach);
        }
    }
    return steps;
}

Grid<int> stepsFrom(const Mask& open, Point source, const Passages& passages)
{
    return stepsFrom(open, std::span{&source, 1}, passages);
}

int stepsBetween(const Mask& open, Point from, Point to, const Passages& passages)
{
    return passages.empty() ? stepsBetween(open, from, to)
                            : stepsFrom(open, from, passages).valueOr(to, unreachable);
}

std::optional<Walk> shortestWalk(const Mask& open, Point from, Point to, const Passages& passages)
{
    if (!open.valueOr(from, false) || !open.valueOr(to, false)) {
        return std::nullopt;
    }
    // One-way passages only ever take steps away, so the quick search often has the answer.
    if (passages.stairs().empty()) {
        std::optional<Walk> plain = shortestWalk(open, from, to);
        if (!plain || keepsToOneWays(*plain, passages)) {
            return plain;
        }
    }
    return searchEveryCell(open, from, to, passages);
}

std::vector<std::span<const Point>> legsOf(const Walk& walk)
{
    std::vector<std::span<const Point>> legs;
    const std::span cells{walk.cells};
    for (std::size_t first = 0, end = 1; end <= cells.size(); ++end) {
        if (end == cells.size() || kingLength(cells[end] - cells[end - 1]) > 1) {
            legs.push_back(cells.subspan(first, end - first));
            first = end;
        }
    }
    return legs;
}

} // namespace mattock
