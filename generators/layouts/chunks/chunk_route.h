#pragma once

#include "model/grid/rng.h"
#include "model/grid/side.h"

namespace mattock {

struct ChunkSettings {
    int columns = 8;
    int rows = 8;
    int pathShare = 35;
    int winding = 50;
    int sideBranches = 0;
};

struct RouteStop {
    Point slot;
    /// The stop that it is entered from; the first stop has none.
    std::optional<int> parent;
    /// The sides on which it meets other stops.
    Sides sides;
};

/// The slots that a player can walk through: the main path in order, and then the side branches.
struct Route {
    std::vector<RouteStop> stops;
    int pathLength = 0;

    /// The side of a stop, other than the first, that faces its parent.
    Side sideToParent(int stop) const
    {
        return sideOf(stops[stops[stop].parent.value_or(0)].slot - stops[stop].slot);
    }
};

/// A winding, self-avoiding path from the rim of a grid of at least two slots, with any side branches.
Route planRoute(const ChunkSettings& settings, const Rng& dice);

} // namespace mattock
