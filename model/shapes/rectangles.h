#pragma once

#include "model/grid/grid.h"

#include <vector>

namespace mattock {

/// Few rectangles that cover exactly the set cells, with none over another, in reading order.
std::vector<Rect> rectanglesOf(Mask cells);

} // namespace mattock
