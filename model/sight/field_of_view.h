#pragma once

#include "model/grid/grid.h"

namespace mattock {

constexpr int unlimitedRadius = 0;

/// The cells seen from `origin` with dx² + dy² ≤ `radius`², each once and in no set order, by symmetric
/// shadowcasting.
///
/// Opaque cells block as inscribed diamonds. A clear cell is seen when its centre lies in an open sector,
/// edges included, and an opaque one when any of its diamond does; so where clear cell A sees clear cell B,
/// B sees A. Outside the map is opaque. The cost follows what is seen, not the map's size.
std::vector<Point> fieldOfView(const Mask& opaque, Point origin, int radius);

} // namespace mattock
