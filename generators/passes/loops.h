#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Digs up to `wanted` short, straight tunnels between places that are near on the map but far to walk.
void digLoops(Draft& draft, Point start, int wanted);

} // namespace mattock
