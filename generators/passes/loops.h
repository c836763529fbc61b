#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Digs up to `wanted` short, straight tunnels between places that are near on the map but far to walk.
/// None leads round a painted lock, gate or secret door, or through a wall on which something hangs.
/// Where the layout has already chosen the exit's room, they leave at least half of the way to it.
void digLoops(Draft& draft, Point start, int wanted);

} // namespace mattock
