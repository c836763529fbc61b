#pragma once

#include "generators/passes/scatter.h"

namespace mattock {

/// Spreads pools and grass over dug floor, each by `chance` in percent for a square of 12×12 cells. Both can
/// be walked on, so no route changes; painted rooms are left as painted. Pools stop being `free`.
void coverGround(Draft& draft, Mask& free, int chance);

} // namespace mattock
