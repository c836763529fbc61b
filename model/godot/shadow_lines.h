#pragma once

#include "model/grid/geometry.h"

#include <QPointF>

#include <map>
#include <vector>

namespace mattock {

/// A stretch of a wall's outline, in cells, with the clear side on its right. A whole loop ends on its first
/// corner.
///
/// An occluder that stopped light where it enters a wall would leave all walls black. So the `edge` stops
/// light as it leaves the wall, which casts the same shadows on the floor, and a second line inside the wall
/// says how deep it is lit: up the front face, and along the rim of the other sides.
struct ShadowLine {
    std::vector<QPointF> edge;
    std::vector<QPointF> inner;
};

/// Cuts outlines where they pass from one owner's cells to another's. `owners` has the cells of the secret
/// doors, each with its door's number. All the other lines are `noShadowOwner`'s.
std::map<int, std::vector<ShadowLine>> shadowLinesOf(const std::vector<std::vector<Point>>& outlines,
                                                     const std::map<Point, int>& owners);
inline constexpr int noShadowOwner = -1;

} // namespace mattock
