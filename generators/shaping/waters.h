#pragma once

#include "generators/shaping/ground.h"

namespace mattock {

/// What rivers and lakes have in common. Tiles go by their names.
struct Waters {
    std::string tile = "water";
    bool cutsRock = true;
    int bankWidth = 1;
    /// If empty, floor stays as it is.
    std::string bankTile;
    std::string bridgeTile = "floor";
    /// So many are built even if none is needed.
    int bridges = 0;
};

/// Lays `waters` on those `cells` that can change, with banks round them, and leaves no floor cut off.
/// `bankParameter` is what the pass calls `bankTile`. No straight bridge is longer than `longestBridge`.
void layWaters(Draft& draft, Ground& ground, Mask cells, const Waters& waters, std::string_view bankParameter,
               int longestBridge);

} // namespace mattock
