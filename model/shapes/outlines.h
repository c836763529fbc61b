#pragma once

#include "model/grid/grid.h"

#include <vector>

namespace mattock {

/// The loops of grid lines round the set cells of `inside`. Each lists only its corners, and ends on its
/// first.
std::vector<std::vector<Point>> outlinesOf(const Mask& inside);

} // namespace mattock
