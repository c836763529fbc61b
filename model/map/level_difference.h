#pragma once

#include "model/map/level.h"

namespace mattock {

/// The cells whose tile, floor style, art, entities or fields differ between two levels, in reading order.
/// Tiles are matched by name, and a level counts as void beyond its edges.
std::vector<Point> changedCells(const Level& before, const Level& after);

} // namespace mattock
