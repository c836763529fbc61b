#include "generators/flow/drawing/spreading.h"

#include "model/grid/connections.h"

#include <cmath>

namespace mattock {

namespace {

struct NodeSpan {
    std::int16_t one = 0;
    std::int16_t other = 0;
    std::int16_t links = 0;
};

/// Parts that nothing joins are hung on to each other, so that they end up side by side.
void joinLooseParts(FlowGraph& graph)
{
    Connections parts{graph.nodeCount()};
    for (int link = 0; link < graph.linkCount(); ++link) {
        parts.join(graph.ends(link).from, graph.ends(link).to);
    }
    for (int node = 1; node < graph.nodeCount(); ++node) {
        if (parts.join(0, node)) {
            graph.addLink(node - 1, node);
        }
    }
}

std::vector<NodeSpan> spansOf(const FlowGraph& graph, const std::function<void()>& checkCancelled)
{
    std::vector<NodeSpan> spans;
    for (int one = 1; one < graph.nodeCount(); ++one) {
        checkCancelled();
        const std::vector<int> distances = linksFrom(graph, one);
        for (int other = 0; other < one; ++other) {
            spans.push_back({static_cast<std::int16_t>(one), static_cast<std::int16_t>(other),
                             static_cast<std::int16_t>(distances[other])});
        }
    }
    return spans;
}

void alignWithAxes(const FlowGraph& graph, std::vector<PlanePoint>& points)
{
    // Taken four times, the angles of links at right angles to each other agree.
    PlanePoint sum;
    for (int link = 0; link < graph.linkCount(); ++link) {
        sum += std::polar(1., 4 * std::arg(points[graph.ends(link).to] - points[graph.ends(link).from]));
    }
    const PlanePoint turn = std::polar(1., -std::arg(sum) / 4);
    for (PlanePoint& point : points) {
        point *= turn;
    }
}

} // namespace

/// Each pair of nodes in turn is moved towards its right distance. At first every pair is moved all the way,
/// which shakes out folds; the steps then shrink, those of far pairs first. This is stress minimisation by
/// stochastic gradient descent.
std::vector<PlanePoint> spreadOut(FlowGraph graph, Rng dice, const std::function<void()>& checkCancelled)
{
    constexpr int rounds = 24;
    constexpr double lastStep = 0.05;
    joinLooseParts(graph);
    std::vector<NodeSpan> spans = spansOf(graph, checkCancelled);
    dice.shuffle(spans);
    std::vector<PlanePoint> points(graph.nodeCount());
    for (PlanePoint& point : points) {
        const Point cell = dice.cellIn({0, 0, 1000, 1000});
        point = {cell.x / 100., cell.y / 100.};
    }
    const double longest = spans.empty() ? 1 : std::ranges::max(spans, {}, &NodeSpan::links).links;
    for (int pass = 0; pass < rounds; ++pass) {
        checkCancelled();
        const double step =
            longest * longest * std::pow(lastStep / (longest * longest), pass / (rounds - 1.));
        for (const auto [one, other, links] : spans) {
            const PlanePoint apart = points[one] - points[other];
            const double distance =
                std::max(1e-6, std::sqrt((apart.real() * apart.real()) + (apart.imag() * apart.imag())));
            const double share = std::min(1., step / (links * links));
            const PlanePoint shift = apart * (share * (distance - links) / (2 * distance));
            points[one] -= shift;
            points[other] += shift;
        }
    }
    alignWithAxes(graph, points);
    return points;
}

} // namespace mattock
