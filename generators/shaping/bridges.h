#pragma once

#include "generators/shaping/ground.h"

namespace mattock {

struct BridgeOrder {
    TileId tile = TileId::Floor;
    /// So many are built even if none is needed, as far as there are places.
    int least = 0;
    /// The most cells in a straight one.
    int longest = 0;
};

/// Builds bridges over `water` until all the safe floor that it parts is joined.
void buildBridges(Draft& draft, Ground& ground, const Mask& water, const BridgeOrder& order);

} // namespace mattock
