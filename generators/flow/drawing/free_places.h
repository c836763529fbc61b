#pragma once

#include "model/project/edits/flow_edits.h"

#include <set>

namespace mattock {

/// Finds room for nodes on the lattice of `nodePitch` that runs through `origin`.
class FreePlaces {
public:
    explicit FreePlaces(Point origin = {}) : m_origin{origin} {}
    /// Keeps clear of the nodes of `flow` that have a place, and of their links.
    FreePlaces(const Flow& flow, Point origin);

    bool isFree(Point place) const { return !m_taken.contains(cellNear(place)); }
    /// The free place nearest to `wanted`, which is then no longer free.
    Point take(Point wanted);

private:
    Point cellNear(Point place) const;
    void keepClearOf(Point place);
    void keepClearOfLink(Point from, Point to);

    Point m_origin;
    std::set<Point> m_taken;
};

} // namespace mattock
