#include "model/grid/walk.h"

#include <queue>

#include <limits>
#include <numbers>
#include <tuple>

namespace mattock {

namespace {

// Whole-number costs keep the choice among equal walks the same on every machine.
using Cost = std::int64_t;
constexpr Cost straightCost = 1'000'000'000;
constexpr Cost diagonalCost = 1'414'213'562;

Cost costInTheOpen(Point offset)
{
    const int diagonals = std::min(std::abs(offset.x), std::abs(offset.y));
    return (diagonals * diagonalCost) + ((kingLength(offset) - diagonals) * straightCost);
}

Walk traceBack(const Grid<std::uint8_t>& arrivals, Point from, Point to)
{
    Walk walk{{to}};
    int diagonals = 0;
    while (walk.cells.back() != from) {
        const Point step = eightSteps.at(arrivals[walk.cells.back()]);
        diagonals += manhattanLength(step) - 1;
        walk.cells.push_back(walk.cells.back() - step);
    }
    std::ranges::reverse(walk.cells);
    walk.length = static_cast<double>(walk.cells.size() - 1) + (diagonals * (std::numbers::sqrt2 - 1));
    return walk;
}

} // namespace

std::optional<Walk> shortestWalk(const Mask& open, Point from, Point to)
{
    if (!open.valueOr(from, false) || !open.valueOr(to, false)) {
        return std::nullopt;
    }
    Grid<Cost> costs{open.size(), std::numeric_limits<Cost>::max()};
    Grid<std::uint8_t> arrivals{open.size()};
    using Entry = std::tuple<Cost, Cost, Point>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    costs[from] = 0;
    queue.emplace(costInTheOpen(to - from), costInTheOpen(to - from), from);
    while (!queue.empty()) {
        const auto [total, remaining, cell] = queue.top();
        queue.pop();
        if (cell == to) {
            return traceBack(arrivals, from, to);
        }
        if (total - remaining > costs[cell]) {
            continue;
        }
        for (std::size_t way = 0; way < eightSteps.size(); ++way) {
            const Point next = cell + eightSteps[way];
            const Cost cost = costs[cell] + costInTheOpen(eightSteps[way]);
            if (canStep(open, cell, eightSteps[way]) && cost < costs[next]) {
                costs[next] = cost;
                arrivals[next] = static_cast<std::uint8_t>(way);
                queue.emplace(cost + costInTheOpen(to - next), costInTheOpen(to - next), next);
            }
        }
    }
    return std::nullopt;
}

std::vector<Point> lineBetween(Point from, Point to)
{
    const Point offset = to - from;
    const int steps = kingLength(offset);
    const auto share = [steps](int span, int step) {
        const auto distance =
            static_cast<int>(((std::int64_t{2} * std::abs(span) * step) + steps) / (std::int64_t{2} * steps));
        return span < 0 ? -distance : distance;
    };
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(from + Point{share(offset.x, step), share(offset.y, step)});
    }
    return cells;
}

} // namespace mattock
