#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Puts `count` locked doors across the way from start to exit, with no way round any, and hides each key
/// between its lock and the one before. Where no single cell is a chokepoint, it walls up the narrowest
/// place, but never what is painted. `steps` are those from the start.
void placeLocks(Draft& draft, Grid<int> steps, Point exit, int count);

} // namespace mattock
