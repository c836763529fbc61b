#pragma once

#include "generators/core/draft.h"
#include "model/grid/connections.h"
#include "model/grid/regions.h"

namespace mattock {

/// The floor of a draft that a player must be able to reach, and how far it holds together.
struct FloorParts {
    explicit FloorParts(const Draft& draft);

    /// A cell that is cut off from the largest region, if any is.
    std::optional<Point> cutOffCell();

    Mask floor;
    Regions regions;
    /// Stairs join regions, and so do those that a flow has yet to be given.
    Connections joined;
};

} // namespace mattock
