#include "generators/flow/drawing/grid_drawing.h"

#include "model/project/edits/flow_edits.h"

#include <cmath>
#include <map>

namespace mattock {

namespace {

constexpr double crossingCost = 90;
constexpr double grazeCost = 60;
constexpr double stairsCrossingCost = 6;

/// Twice the area of the triangle, with a sign that tells on which side of the line `point` lies.
std::int64_t sideOfLine(Point from, Point to, Point point)
{
    return (std::int64_t{to.x - from.x} * (point.y - from.y))
           - (std::int64_t{to.y - from.y} * (point.x - from.x));
}

bool straddlesLine(Point lineStart, Point lineEnd, Point first, Point second)
{
    return sideOfLine(lineStart, lineEnd, first) * sideOfLine(lineStart, lineEnd, second) < 0;
}

bool isOutsideSpan(int value, int one, int other)
{
    return (value < one && value < other) || (value > one && value > other);
}

} // namespace

FlowSketch::FlowSketch(const Flow& flow) : graph{countOf(flow.nodes)}
{
    std::map<std::pair<int, int>, int> linkOfPair;
    for (int number = 0; const auto& [from, to] : endsOfLinks(flow)) {
        const FlowLink& link = flow.links[number++];
        if (from < 0 || to < 0 || from == to) {
            continue;
        }
        const auto [known, isNew] = linkOfPair.try_emplace(std::minmax(from, to), graph.linkCount());
        if (isNew) {
            graph.addLink(from, to);
            lines.push_back({link.isStairs, link.direction});
        } else if (!link.isStairs) {
            lines[known->second].mayCross = false;
        }
    }
}

FlowGraph FlowSketch::onOneFloor() const
{
    FlowGraph flat{graph.nodeCount()};
    for (int link = 0; link < graph.linkCount(); ++link) {
        if (!lines[link].mayCross) {
            flat.addLink(graph.ends(link).from, graph.ends(link).to);
        }
    }
    return flat;
}

GridDrawing::GridDrawing(const FlowSketch& sketch, std::vector<Point> cells)
    : m_sketch{&sketch}, m_cells{std::move(cells)}, m_taken{m_cells.begin(), m_cells.end()}
{
}

double GridDrawing::shapeCostAt(int node) const
{
    constexpr double slantCost = 3;
    constexpr double wrongWayCost = 25;
    double cost = 0;
    for (const int link : m_sketch->graph.linksAt(node)) {
        const auto [from, to] = m_sketch->graph.ends(link);
        const Point step = m_cells[to] - m_cells[from];
        const double squared = squaredLength(step);
        cost += (5 * std::sqrt(squared)) + (0.3 * squared) + (step.x != 0 && step.y != 0 ? slantCost : 0);
        if (const std::optional<Side> way = m_sketch->lines[link].direction;
            way && unitStep(step) != stepTo(*way)) {
            cost += wrongWayCost;
        }
    }
    return cost;
}

void GridDrawing::addGraze(int link, int node, Clashes& clashes) const
{
    const FlowGraph::Ends ends = m_sketch->graph.ends(link);
    const Point from = m_cells[ends.from];
    const Point to = m_cells[ends.to];
    const Point cell = m_cells[node];
    if (isOutsideSpan(cell.x, from.x, to.x) || isOutsideSpan(cell.y, from.y, to.y) || node == ends.from
        || node == ends.to) {
        return;
    }
    // Within 0.4 of a cell, a link would run under the node.
    const std::int64_t side = sideOfLine(from, to, cell);
    if (25 * side * side < 4 * std::int64_t{squaredLength(to - from)}) {
        clashes.cost += grazeCost;
        clashes.crossings += side == 0 && !m_sketch->lines[link].mayCross ? 1 : 0;
    }
}

void GridDrawing::addClashesOf(int link, Clashes& clashes) const
{
    const FlowGraph& graph = m_sketch->graph;
    const Point from = m_cells[graph.ends(link).from];
    const Point to = m_cells[graph.ends(link).to];
    for (int other = 0; other < graph.linkCount(); ++other) {
        const FlowGraph::Ends ends = graph.ends(other);
        const Point one = m_cells[ends.from];
        const Point two = m_cells[ends.to];
        if (straddlesLine(from, to, one, two) && straddlesLine(one, two, from, to)) {
            const bool isAllowed = m_sketch->lines[link].mayCross || m_sketch->lines[other].mayCross;
            clashes.crossings += isAllowed ? 0 : 1;
            clashes.cost += isAllowed ? stairsCrossingCost : 0;
        }
    }
    for (int node = 0; kingLength(to - from) > 1 && node < graph.nodeCount(); ++node) {
        addGraze(link, node, clashes);
    }
}

GridDrawing::Clashes GridDrawing::clashesAt(int node) const
{
    Clashes clashes;
    for (const int link : m_sketch->graph.linksAt(node)) {
        addClashesOf(link, clashes);
    }
    for (int link = 0; link < m_sketch->graph.linkCount(); ++link) {
        addGraze(link, node, clashes);
    }
    return clashes;
}

std::pair<int, double> GridDrawing::flaws() const
{
    Clashes clashes;
    for (int link = 0; link < m_sketch->graph.linkCount(); ++link) {
        addClashesOf(link, clashes);
    }
    for (int node = 0; node < countOf(m_cells); ++node) {
        clashes.cost += shapeCostAt(node) / 2;
    }
    return {clashes.crossings, clashes.cost};
}

Point GridDrawing::cellToTry(int node, Rng& dice) const
{
    const std::vector<int>& links = m_sketch->graph.linksAt(node);
    const int sort = dice.below(4);
    if (sort == 0) {
        return m_cells[node] + dice.pick(eightSteps);
    }
    const Point neighbour = m_cells[m_sketch->graph.ends(dice.pick(links)).other(node)];
    if (sort == 1) {
        return neighbour + dice.pick(fourSteps);
    }
    if (sort == 2) {
        return neighbour + dice.cellIn(Rect::at({}).grown(2));
    }
    const Point towards = neighbour - m_cells[node];
    const int eighths = dice.between(-1, 6);
    return m_cells[node] + Point{towards.x * eighths / 8, towards.y * eighths / 8} + dice.pick(eightSteps);
}

void GridDrawing::shake(int node, double heat, Crossings crossings, Rng& dice)
{
    const auto costOf = [](const Clashes& clashes) {
        return clashes.cost + (crossingCost * clashes.crossings);
    };
    Clashes clashes = clashesAt(node);
    double shape = shapeCostAt(node);
    const int tries = costOf(clashes) > 0 ? 24 : 8;
    for (int tried = 0; tried < tries; ++tried) {
        const Point cell = cellToTry(node, dice);
        if (m_taken.contains(cell)) {
            continue;
        }
        const double most = shape + costOf(clashes) - (heat * std::log(dice.between(1, 1000) / 1000.));
        const Point before = std::exchange(m_cells[node], cell);
        // The shape alone rules out most cells, and is far quicker to judge.
        const double newShape = shapeCostAt(node);
        const Clashes newClashes = newShape <= most ? clashesAt(node) : Clashes{};
        const bool isBarred = crossings == Crossings::Barred && newClashes.crossings > clashes.crossings;
        if (isBarred || newShape + costOf(newClashes) > most) {
            m_cells[node] = before;
            continue;
        }
        m_taken.erase(before);
        m_taken.insert(cell);
        shape = newShape;
        clashes = newClashes;
    }
}

void GridDrawing::squeeze(const std::function<void()>& checkCancelled)
{
    std::pair<int, double> fewest = flaws();
    const Rect bounds = Rect::spanning(m_cells);
    for (const auto& [axis, first, end] :
         {std::tuple{&Point::x, bounds.x, bounds.right()}, {&Point::y, bounds.y, bounds.bottom()}}) {
        for (int line = end - 1; line > first; --line) {
            if (std::ranges::count(m_cells, line, axis) > 0) {
                continue;
            }
            checkCancelled();
            const std::vector<Point> before = m_cells;
            for (Point& cell : m_cells) {
                cell.*axis -= cell.*axis > line ? 1 : 0;
            }
            if (const std::pair<int, double> now = flaws(); now <= fewest) {
                fewest = now;
            } else {
                m_cells = before;
            }
        }
    }
    m_taken = {m_cells.begin(), m_cells.end()};
}

std::vector<int> GridDrawing::branchBeyond(int link) const
{
    const FlowGraph& graph = m_sketch->graph;
    std::vector<int> branch{graph.ends(link).to};
    std::set<int> seen{graph.ends(link).to};
    for (std::size_t next = 0; next < branch.size(); ++next) {
        const int node = branch[next];
        for (const int other : graph.linksAt(node)) {
            if (other != link && seen.insert(graph.ends(other).other(node)).second) {
                branch.push_back(graph.ends(other).other(node));
            }
        }
    }
    return seen.contains(graph.ends(link).from) ? std::vector<int>{} : branch;
}

void GridDrawing::pullInBranches(const std::function<void()>& checkCancelled)
{
    std::pair<int, double> fewest = flaws();
    for (int link = 0; link < m_sketch->graph.linkCount(); ++link) {
        const FlowGraph::Ends ends = m_sketch->graph.ends(link);
        const auto span = [&] { return m_cells[ends.to] - m_cells[ends.from]; };
        const std::vector<int> branch = manhattanLength(span()) > 1 ? branchBeyond(link) : std::vector<int>{};
        for (const Point wanted : branch.empty() ? Rect{} : Rect::at({}).grown(2)) {
            if (squaredLength(wanted) >= squaredLength(span())) {
                continue;
            }
            checkCancelled();
            const std::vector<Point> before = m_cells;
            const Point shift = wanted - span();
            for (const int node : branch) {
                m_cells[node] = m_cells[node] + shift;
            }
            std::set<Point> taken{m_cells.begin(), m_cells.end()};
            if (const auto now = taken.size() == m_cells.size() ? flaws() : fewest; now < fewest) {
                fewest = now;
                m_taken = std::move(taken);
            } else {
                m_cells = before;
            }
        }
    }
}

/// Annealing: each node in turn tries some other cells, and takes any that makes its links shorter,
/// straighter or clearer of the rest. Early on it also takes those that make them a little worse.
void GridDrawing::improve(int sweeps, Crossings crossings, Rng dice,
                          const std::function<void()>& checkCancelled)
{
    constexpr double firstHeat = 3;
    for (int sweep = 1; sweep <= sweeps; ++sweep) {
        const double heat = firstHeat * std::max(0., 1 - (1.2 * sweep / sweeps));
        for (int node = 0; node < countOf(m_cells); ++node) {
            checkCancelled();
            if (!m_sketch->graph.linksAt(node).empty()) {
                shake(node, heat, crossings, dice);
            }
        }
    }
}

} // namespace mattock
