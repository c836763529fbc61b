#include "generators/flow/sprawl/yard.h"

#include "model/collections.h"

#include <algorithm>

namespace mattock {

namespace {

/// A place on any ring round the room. Both numbers grow clockwise, and `quarter` counts on past a full turn.
struct Bearing {
    /// 0 is the top.
    int quarter = 0;
    int along = 0;

    auto operator<=>(const Bearing&) const = default;

    Side side() const { return allSides.at((quarter + 8) % 4); }
};

constexpr int bottomQuarter = 2;

Point pointOn(Rect ring, Bearing bearing)
{
    switch (bearing.side()) {
    case Side::Up: return {bearing.along, ring.y};
    case Side::Right: return {ring.right() - 1, bearing.along};
    case Side::Down: return {-bearing.along, ring.bottom() - 1};
    case Side::Left: break;
    }
    return {ring.x, -bearing.along};
}

/// The corner at the clockwise end of a quarter.
Point cornerAfter(Rect ring, int quarter)
{
    const std::array ends{ring.right() - 1, ring.bottom() - 1, -ring.x, -ring.y};
    return pointOn(ring, {quarter, ends.at(indexOf(Bearing{quarter}.side()))});
}

std::vector<Bearing> bearingsOf(const std::vector<WireHead>& heads)
{
    std::vector<Bearing> bearings;
    for (const WireHead& head : heads) {
        const Point clockwise = turned(stepTo(head.side));
        Bearing bearing{head.side == Side::Left ? -1 : static_cast<int>(head.side),
                        (head.first.x * clockwise.x) + (head.first.y * clockwise.y)};
        while (!bearings.empty() && bearing < bearings.back()) {
            bearing.quarter += 4;
        }
        bearings.push_back(bearing);
    }
    return bearings;
}

/// Where the first wire leaves by the bottom, the others end beyond it. So they never all wait for each
/// other.
std::vector<Bearing> goalsOf(const std::vector<Bearing>& bearings, Rect room, bool firstGoesUp, int spacing)
{
    const Bearing first = bearings.front();
    const int start =
        first.quarter == bottomQuarter ? first.along : -room.centre().x - (countOf(bearings) * spacing / 2);
    std::vector<Bearing> goals;
    goals.reserve(bearings.size());
    for (int wire = 0; wire < countOf(bearings); ++wire) {
        goals.push_back({bottomQuarter, start + (wire * spacing)});
    }
    if (firstGoesUp) {
        goals.front() = first.quarter == 0 ? first : Bearing{0, room.centre().x};
    }
    return goals;
}

bool isWayFree(const std::vector<Bearing>& bearings, int wire, Bearing goal, int spacing)
{
    const int step = bearings[wire] < goal ? 1 : -1;
    const int next = wire + step;
    Bearing neighbour = bearings[(next + countOf(bearings)) % countOf(bearings)];
    neighbour.quarter += next < 0 || next == countOf(bearings) ? 4 * step : 0;
    goal.along += step * spacing;
    return step > 0 ? goal <= neighbour : neighbour <= goal;
}

} // namespace

/// The wires run straight out through rings. On each ring one of them, whose way is free, goes round to its
/// goal.
Yard yardRound(Rect room, const std::vector<WireHead>& heads, bool firstGoesUp, int spacing)
{
    Yard yard{room, transformed(heads, [](const WireHead& head) { return std::vector{head.first}; })};
    std::vector<Bearing> bearings = bearingsOf(heads);
    const std::vector<Bearing> goals =
        heads.empty() ? bearings : goalsOf(bearings, room, firstGoesUp, spacing);
    for (const Bearing goal : goals) {
        yard.bounds = yard.bounds.united(Rect::at(pointOn(room, goal)));
    }
    yard.bounds = yard.bounds.grown(spacing);
    for (int turn = 0; turn < countOf(heads) * countOf(heads) && bearings != goals; ++turn) {
        const int wire = turn % countOf(heads);
        const Bearing goal = goals[wire];
        if (bearings[wire] == goal || !isWayFree(bearings, wire, goal, spacing)) {
            continue;
        }
        std::vector<Point>& path = yard.paths[wire];
        path.push_back(pointOn(yard.bounds, bearings[wire]));
        for (int quarter = bearings[wire].quarter; quarter != goal.quarter;) {
            path.push_back(cornerAfter(yard.bounds, quarter < goal.quarter ? quarter++ : --quarter));
        }
        path.push_back(pointOn(yard.bounds, goal));
        bearings[wire] = goal;
        yard.bounds = yard.bounds.grown(spacing);
    }
    for (std::size_t wire = 0; wire < heads.size(); ++wire) {
        yard.paths[wire].push_back(pointOn(yard.bounds, goals[wire]));
    }
    return yard;
}

} // namespace mattock
