#include "generators/flow/drawing/free_places.h"

#include <cmath>

namespace mattock {

FreePlaces::FreePlaces(const Flow& flow, Point origin) : m_origin{origin}
{
    for (const FlowNode& node : flow.nodes) {
        if (node.at) {
            keepClearOf(*node.at);
        }
    }
    for (const auto& [from, to] : endsOfLinks(flow)) {
        if (from >= 0 && to >= 0 && flow.nodes[from].at && flow.nodes[to].at) {
            keepClearOfLink(flow.nodes[from].at.value_or(Point{}), flow.nodes[to].at.value_or(Point{}));
        }
    }
}

Point FreePlaces::cellNear(Point place) const
{
    const Point offset = place - m_origin;
    return {static_cast<int>(std::lround(static_cast<double>(offset.x) / nodePitch.width)),
            static_cast<int>(std::lround(static_cast<double>(offset.y) / nodePitch.height))};
}

void FreePlaces::keepClearOf(Point place)
{
    // One that lies between the lattice's places is in the way of all that are round it.
    for (const Point step : eightSteps) {
        m_taken.insert(cellNear(place + Point{step.x * nodePitch.width / 4, step.y * nodePitch.height / 4}));
    }
}

void FreePlaces::keepClearOfLink(Point from, Point to)
{
    constexpr int mostSteps = 32;
    const int steps = std::min(mostSteps, kingLength(cellNear(to) - cellNear(from)));
    for (int step = 1; step < steps; ++step) {
        m_taken.insert(
            cellNear(from + Point{(to.x - from.x) * step / steps, (to.y - from.y) * step / steps}));
    }
}

Point FreePlaces::take(Point wanted)
{
    const Point middle = cellNear(wanted);
    const auto placeOf = [this](Point cell) {
        return m_origin + Point{cell.x * nodePitch.width, cell.y * nodePitch.height};
    };
    // Of places that are as near, those below and to the right come first.
    const auto rank = [&](Point cell) {
        const Point offset = placeOf(cell) - wanted;
        return std::tuple{std::hypot(static_cast<double>(offset.x) / nodePitch.width,
                                     static_cast<double>(offset.y) / nodePitch.height),
                          -cell.y, -cell.x};
    };
    std::vector<Point> found;
    for (int ring = 0; found.empty(); ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            for (const Point step : {Point{along, ring}, {along, -ring}, {ring, along}, {-ring, along}}) {
                if (!m_taken.contains(middle + step)) {
                    found.push_back(middle + step);
                }
            }
        }
    }
    const Point best = std::ranges::min(found, {}, rank);
    m_taken.insert(best);
    return placeOf(best);
}

} // namespace mattock
