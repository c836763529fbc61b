#include "generators/flow/drawing/tidying.h"

#include "generators/flow/drawing/free_places.h"
#include "generators/flow/drawing/grid_drawing.h"
#include "generators/flow/drawing/planar_cells.h"
#include "generators/flow/drawing/spreading.h"
#include "model/grid/orientation.h"
#include "model/limits.h"

#include <cmath>

namespace mattock {

namespace {

/// Beyond this, a drawing that is forced to be planar takes too long to pull together.
constexpr int mostUntangled = 300;

/// A sweep costs the square of the flow's size.
int sweepsFor(const FlowSketch& sketch)
{
    return std::clamp(16'000 / (sketch.graph.nodeCount() + sketch.graph.linkCount() + 1), 1, 60);
}

std::vector<Point> cellsNear(const std::vector<PlanePoint>& points, double scale)
{
    FreePlaces places;
    return transformed(points, [&](PlanePoint point) {
        const PlanePoint scaled = (point - points.front()) * scale;
        const Point place = places.take({static_cast<int>(std::lround(scaled.real() * nodePitch.width)),
                                         static_cast<int>(std::lround(scaled.imag() * nodePitch.height))});
        return Point{place.x / nodePitch.width, place.y / nodePitch.height};
    });
}

/// Turned so that links lead their own directions, it fits a square, and the start is at the top left.
std::vector<Point> turnedForReading(const std::vector<Point>& cells, const FlowSketch& sketch, int start)
{
    const auto turnedBy = [&cells](Orientation turn) {
        return transformed(cells, [turn](Point cell) { return turn.apply(cell, Size{1, 1}); });
    };
    return turnedBy(std::ranges::min(allOrientations, {}, [&](Orientation turn) {
        const std::vector<Point> tried = turnedBy(turn);
        int agreement = 0;
        for (int link = 0; const FlowSketch::Line& line : sketch.lines) {
            const auto [from, to] = sketch.graph.ends(link++);
            const Point step = unitStep(tried[to] - tried[from]);
            const Point wanted = line.direction ? stepTo(*line.direction) : Point{};
            agreement += (step.x * wanted.x) + (step.y * wanted.y);
        }
        const Rect bounds = Rect::spanning(tried);
        return std::tuple{-agreement,
                          std::max(bounds.width * nodePitch.width, bounds.height * nodePitch.height),
                          tried[start] - bounds.corner()};
    }));
}

/// Nothing if the flow is not planar, or if it stays so spread out that a few crossings are easier to read.
std::optional<GridDrawing> untangled(const FlowSketch& sketch, const Rng& dice,
                                     const std::function<void()>& checkCancelled)
{
    constexpr int rounds = 5;
    constexpr int mostCellsToANode = 30;
    const std::optional<std::vector<Point>> cells = planarCells(sketch.onOneFloor(), dice);
    if (!cells) {
        return std::nullopt;
    }
    GridDrawing drawing{sketch, *cells};
    for (int pass = 0; pass < rounds; ++pass) {
        drawing.improve(sweepsFor(sketch) / 2, GridDrawing::Crossings::Barred, dice.fork(pass),
                        checkCancelled);
        drawing.squeeze(checkCancelled);
    }
    if (Rect::spanning(drawing.cells()).size().area() > mostCellsToANode * countOf(*cells)) {
        return std::nullopt;
    }
    return drawing;
}

Flow placedOn(Flow flow, const std::vector<Point>& cells)
{
    const Point corner = Rect::spanning(cells).corner();
    for (std::size_t node = 0; node < cells.size(); ++node) {
        const Point cell = cells[node] - corner;
        flow.nodes[node].at = Point{cell.x * nodePitch.width, cell.y * nodePitch.height};
    }
    return flow;
}

/// Each node that lacks a place gets one beside a neighbour that has one, or else beside the last.
void placeTheRest(Flow& flow)
{
    const FlowSketch sketch{flow};
    std::vector<int> placed;
    for (int node = 0; node < countOf(flow.nodes); ++node) {
        if (flow.nodes[node].at) {
            placed.push_back(node);
        }
    }
    const auto placeOf = [&flow](int node) { return flow.nodes[node].at.value_or(Point{}); };
    FreePlaces places{flow, placed.empty() ? Point{} : placeOf(placed.front())};
    const auto put = [&](int node, Point wanted) {
        if (!flow.nodes[node].at) {
            flow.nodes[node].at = places.take(wanted);
            placed.push_back(node);
        }
    };
    std::size_t next = 0;
    for (int loose = 0; loose < countOf(flow.nodes); ++loose) {
        for (; next < placed.size(); ++next) {
            const int node = placed[next];
            for (const int link : sketch.graph.linksAt(node)) {
                put(sketch.graph.ends(link).other(node), placeOf(node));
            }
        }
        put(loose, placed.empty() ? Point{} : placeOf(placed.back()));
    }
}

} // namespace

/// The nodes are spread out, snapped to cells and annealed there, several times over, and the best drawing
/// is kept. That nearly always leaves a dungeon's graph without crossings. Where it does not, and the graph
/// is planar, a sprawling drawing that is sure to have none is pulled together without ever making one.
Flow tidied(Flow flow, const std::function<bool()>& isCancelled)
{
    const int count = countOf(flow.nodes);
    if (count == 0 || count > limits::flowNodes || countOf(flow.links) > limits::flowLinks) {
        flow = withoutPlaces(std::move(flow));
        placeTheRest(flow);
        return flow;
    }
    const std::function<void()> checkCancelled = [&isCancelled] {
        if (isCancelled && isCancelled()) {
            throw Cancelled{};
        }
    };
    const FlowSketch sketch{flow};
    const int start =
        static_cast<int>(std::ranges::find(flow.nodes, true, &FlowNode::isStart) - flow.nodes.begin())
        % count;
    std::vector<Point> best;
    std::pair<int, double> fewestFlaws;
    const auto keepIfBest = [&](const GridDrawing& drawing) {
        if (const auto flaws = drawing.flaws(); best.empty() || flaws < fewestFlaws) {
            best = drawing.cells();
            fewestFlaws = flaws;
        }
    };

    const int usualTries = std::clamp(160 / count, 1, 6);
    const int mostTries = std::clamp(1200 / count, 1, 16);
    for (int tried = 0; tried < (fewestFlaws.first > 0 ? mostTries : usualTries); ++tried) {
        const Rng dice = Rng{1}.fork(tried);
        // A large flow is crowded in its middle, and a tangled one needs more room too.
        const double scale = 1.1 + (std::sqrt(count) / 40) + (0.4 * (tried % 4));
        const std::vector<Point> cells = cellsNear(spreadOut(sketch.graph, dice, checkCancelled), scale);
        GridDrawing drawing{sketch, turnedForReading(cells, sketch, start)};
        drawing.improve(sweepsFor(sketch), GridDrawing::Crossings::Costly, dice, checkCancelled);
        if (count <= mostUntangled) {
            drawing.squeeze(checkCancelled);
        }
        keepIfBest(drawing);
    }
    const int planarTries = fewestFlaws.first > 0 && count >= 3 && count <= mostUntangled ? usualTries : 0;
    for (int tried = 0; tried < planarTries; ++tried) {
        if (const std::optional<GridDrawing> drawing =
                untangled(sketch, Rng{2}.fork(tried), checkCancelled)) {
            keepIfBest(*drawing);
        }
    }
    GridDrawing finished{sketch, best};
    if (count <= mostUntangled) {
        finished.pullInBranches(checkCancelled);
    }
    return placedOn(std::move(flow), turnedForReading(finished.cells(), sketch, start));
}

Flow withPlaces(Flow flow, const std::function<bool()>& isCancelled)
{
    if (std::ranges::none_of(flow.nodes, [](const FlowNode& node) { return node.at.has_value(); })) {
        return tidied(std::move(flow), isCancelled);
    }
    placeTheRest(flow);
    return flow;
}

Flow drawnLike(Flow flow, const std::vector<Point>& sketch)
{
    const FlowSketch lines{flow};
    const std::vector<PlanePoint> points =
        transformed(sketch, [](Point point) { return PlanePoint(point.x, point.y); });
    std::vector<double> lengths;
    lengths.reserve(lines.lines.size());
    for (int link = 0; link < lines.graph.linkCount(); ++link) {
        lengths.push_back(std::abs(points[lines.graph.ends(link).to] - points[lines.graph.ends(link).from]));
    }
    std::ranges::sort(lengths);
    const double usualLength = lengths.empty() ? 1 : std::max(1., lengths[lengths.size() / 2]);
    GridDrawing drawing{lines, cellsNear(points, 1.4 / usualLength)};
    drawing.improve(sweepsFor(lines) / 4, GridDrawing::Crossings::Barred, Rng{1}, [] {});
    return placedOn(std::move(flow), drawing.cells());
}

} // namespace mattock
