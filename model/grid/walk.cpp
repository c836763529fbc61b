#include "model/grid/walk.h"

#include <queue>

#include <numbers>
#include <tuple>
#include <unordered_map>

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

/// Jump point search (Harabor and Grastien, 2011), for moves that cut no corner.
///
/// It is A*, guided by the cost of the walk if there were no walls. Over open floor many walks are equally
/// short, and plain A* queues every cell of them all. This follows only those that go diagonally first. Such
/// a walk leaves a straight line only just past the end of a wall beside it, since any other cell to the side
/// is reached as cheaply by an earlier diagonal. So it runs along a line without queueing, until it meets
/// such a place or the goal, and along a diagonal until a straight run from there would. Only those turning
/// points are queued, and the cells between them are filled in at the end.
class JumpSearch {
public:
    JumpSearch(const Mask& open, Point from, Point to) : m_open{open}, m_from{from}, m_to{to} {}

    std::optional<Walk> run() &&
    {
        offer(m_from, {0, m_from});
        while (!m_queue.empty()) {
            const auto [total, remaining, cell] = m_queue.top();
            m_queue.pop();
            if (cell == m_to) {
                return traceBack();
            }
            if (const Arrival arrival = m_arrivals.at(keyOf(cell)); arrival.cost == total - remaining) {
                leave(cell, arrival);
            }
        }
        return std::nullopt;
    }

private:
    struct Arrival {
        Cost cost = 0;
        Point from;
    };

    int keyOf(Point cell) const { return (cell.y * m_open.width()) + cell.x; }
    bool isOpen(Point cell) const { return m_open.valueOr(cell, false); }

    /// Whether a straight walk that has reached `cell` has just passed the end of a wall on `side`.
    bool opensTo(Point side, Point cell, Point step) const
    {
        return !isOpen(cell - step + side) && isOpen(cell + side);
    }

    void offer(Point cell, Arrival arrival)
    {
        const auto [known, isNew] = m_arrivals.try_emplace(keyOf(cell), arrival);
        if (isNew || arrival.cost < known->second.cost) {
            known->second = arrival;
            const Cost remaining = costInTheOpen(m_to - cell);
            m_queue.emplace(arrival.cost + remaining, remaining, cell);
        }
    }

    void leave(Point cell, Arrival arrival)
    {
        const auto go = [&](Point step) {
            if (const auto next =
                    manhattanLength(step) == 2 ? jumpDiagonally(cell, step) : jump(cell, step)) {
                offer(*next, {arrival.cost + costInTheOpen(*next - cell), cell});
            }
        };
        const Point heading = unitStep(cell - arrival.from);
        if (cell == m_from) {
            std::ranges::for_each(eightSteps, go);
        } else if (manhattanLength(heading) == 2) {
            std::ranges::for_each(std::array{heading, Point{heading.x, 0}, Point{0, heading.y}}, go);
        } else {
            go(heading);
            for (const Point side : {turned(heading), turned(heading) * -1}) {
                if (opensTo(side, cell, heading)) {
                    go(side);
                    go(heading + side);
                }
            }
        }
    }

    /// The next cell straight ahead at which a walk may end or turn.
    std::optional<Point> jump(Point cell, Point step) const
    {
        const Point side = turned(step);
        for (cell = cell + step; isOpen(cell); cell = cell + step) {
            if (cell == m_to || opensTo(side, cell, step) || opensTo(side * -1, cell, step)) {
                return cell;
            }
        }
        return std::nullopt;
    }

    std::optional<Point> jumpDiagonally(Point cell, Point step) const
    {
        while (canStep(m_open, cell, step)) {
            cell = cell + step;
            if (cell == m_to || jump(cell, {step.x, 0}) || jump(cell, {0, step.y})) {
                return cell;
            }
        }
        return std::nullopt;
    }

    Walk traceBack() const
    {
        Walk walk{{m_to}};
        int diagonals = 0;
        while (walk.cells.back() != m_from) {
            const Point turn = m_arrivals.at(keyOf(walk.cells.back())).from;
            for (const Point step = unitStep(turn - walk.cells.back()); walk.cells.back() != turn;) {
                diagonals += manhattanLength(step) - 1;
                walk.cells.push_back(walk.cells.back() + step);
            }
        }
        std::ranges::reverse(walk.cells);
        walk.length = static_cast<double>(walk.cells.size() - 1) + (diagonals * (std::numbers::sqrt2 - 1));
        return walk;
    }

    using Entry = std::tuple<Cost, Cost, Point>;

    const Mask& m_open;
    Point m_from;
    Point m_to;
    /// Turning points are so few that a table of them costs less than clearing a grid.
    std::unordered_map<int, Arrival> m_arrivals;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace

std::optional<Walk> shortestWalk(const Mask& open, Point from, Point to)
{
    if (!open.valueOr(from, false) || !open.valueOr(to, false)) {
        return std::nullopt;
    }
    return JumpSearch{open, from, to}.run();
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
