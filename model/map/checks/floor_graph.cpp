#include "model/map/checks/floor_graph.h"

#include "model/collections.h"

#include <utility>

namespace mattock {

FloorGraph::FloorGraph(const Map& map, BitMask walkable, std::vector<Point> ends)
    : m_size{map.size()}, m_passages{map.entities}
{
    addPlace();
    std::vector<Point> wanted = std::move(ends);
    std::vector<std::pair<int, Point>> openers;
    for (const Entity& entity : map.entities) {
        if (!isLinked(entity.kind) || !walkable[entity.at]) {
            continue;
        }
        const int key = m_keys.try_emplace(pairingOf(entity), countOf(m_keys)).first->second;
        if (isBarrier(entity.kind)) {
            m_doors[entity.at].push_back(key);
        } else {
            openers.emplace_back(key, entity.at);
            wanted.push_back(entity.at);
        }
    }
    for (const auto& [cell, facing] : m_passages.oneWays()) {
        if (walkable[cell]) {
            m_doors.try_emplace(cell);
        }
    }
    for (const auto& [cell, keys] : m_doors) {
        walkable.set(cell, false);
        m_places[cell] = addPlace();
        for (const Point step : fourSteps) {
            wanted.push_back(cell + step);
        }
    }
    for (const auto& [cell, other] : m_passages.stairs()) {
        wanted.push_back(cell);
    }
    addRegions(std::move(walkable), wanted);

    for (const auto& [cell, keys] : m_doors) {
        joinToNeighbours(cell);
    }
    for (const auto& [cell, other] : m_passages.stairs()) {
        if (cell < other) {
            join(cell, other, false);
        }
    }
    m_graph.keys = transformed(openers, [this](const std::pair<int, Point>& opener) {
        return RouteGraph::Key{opener.first, placeAt(opener.second)};
    });
}

int FloorGraph::placeAt(Point cell) const
{
    const auto found = m_places.find(cell);
    return found != m_places.end() ? found->second : nowhere;
}

BitMask FloorGraph::cellsOf(const std::vector<bool>& places) const
{
    BitMask cells{m_size};
    for (int place = 0; place < m_graph.places; ++place) {
        if (places[place]) {
            std::ranges::for_each(m_regions[place], [&cells](BitMask::Word word) { cells.add(word); });
        }
    }
    for (const auto& [cell, keys] : m_doors) {
        cells.set(cell, places[placeAt(cell)]);
    }
    return cells;
}

int FloorGraph::addPlace(std::vector<BitMask::Word> cells)
{
    m_regions.push_back(std::move(cells));
    return m_graph.places++;
}

/// Only the regions that hold a `wanted` cell are flooded, and only those cells learn their place.
void FloorGraph::addRegions(BitMask floor, const std::vector<Point>& wanted)
{
    BitMask isWanted{m_size};
    for (const Point cell : wanted) {
        isWanted.set(cell, true);
    }
    for (const Point origin : wanted) {
        if (!floor[origin]) {
            continue;
        }
        const int place = addPlace(floor.takeRegion(origin));
        for (const BitMask::Word word : m_regions.back()) {
            isWanted.forEachCell(word, [&](Point cell) { m_places[cell] = place; });
        }
    }
}

std::span<const int> FloorGraph::keysAt(Point cell) const
{
    const auto found = m_doors.find(cell);
    return found != m_doors.end() ? std::span<const int>{found->second} : std::span<const int>{};
}

void FloorGraph::joinToNeighbours(Point door)
{
    for (const Point step : fourSteps) {
        const Point beside = door + step;
        if (beside < door && m_doors.contains(beside)) {
            continue;
        }
        const bool leadsBack = m_passages.allows(beside, step * -1);
        if (m_passages.allows(door, step)) {
            join(door, beside, !leadsBack);
        } else if (leadsBack) {
            join(beside, door, true);
        }
    }
}

void FloorGraph::join(Point from, Point to, bool isOneWay)
{
    const auto addWays = [&](RouteGraph::Way way, std::span<const int> keys) {
        if (keys.empty()) {
            m_graph.ways.push_back(way);
        }
        for (const int key : keys) {
            way.key = key;
            m_graph.ways.push_back(way);
        }
    };
    RouteGraph::Way step{.from = placeAt(from), .to = placeAt(to), .isOneWay = isOneWay};
    if (step.from == nowhere || step.to == nowhere || step.from == step.to) {
        return;
    }
    // A way has one key, so a step from one barrier onto another takes two.
    if (hasBarrierAt(from) && hasBarrierAt(to)) {
        const int between = addPlace();
        addWays({.from = std::exchange(step.from, between), .to = between}, keysAt(from));
    }
    addWays(step, keysAt(hasBarrierAt(to) ? to : from));
    m_cellsOfWays.resize(m_graph.ways.size(), m_passages.oneWays().contains(to) ? to : from);
}

FloorRoutes routesOn(const Map& map, const BitMask& walkable, Point start, std::optional<Point> exit)
{
    const FloorGraph floor{map, walkable, {start, exit.value_or(start)}};
    const Routes routes =
        findRoutes(floor.graph(), floor.hasBarrierAt(start) ? FloorGraph::nowhere : floor.placeAt(start),
                   exit ? floor.placeAt(*exit) : FloorGraph::nowhere);
    FloorRoutes found{floor.cellsOf(routes.isReached)};
    if (!routes.traps.empty()) {
        found.trap = floor.oneWayOf(routes.traps.front().way);
        found.trapNeedsKey = !routes.traps.front().missedKeys.empty();
    }
    return found;
}

BitMask reachableWithKeys(const Map& map, const BitMask& walkable, Point start)
{
    return routesOn(map, walkable, start, std::nullopt).reached;
}

} // namespace mattock
