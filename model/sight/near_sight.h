#pragma once

#include "model/grid/grid.h"

namespace mattock {

/// Within this radius, the tips of the diamonds cut an eighth of the view into just 64 wedges.
inline constexpr int nearSightRadius = 12;

/// `fieldOfView` for a radius from 1 to `nearSightRadius`, which is several times quicker: each wedge is a
/// bit, so a cell is tested and casts its shadow without a branch.
std::vector<Point> nearFieldOfView(const Mask& opaque, Point origin, int radius);

} // namespace mattock
