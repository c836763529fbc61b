#pragma once

#include "model/grid/grid.h"

#include <QPointF>

namespace mattock {

/// A straight stretch of a wall's outline that faces a light. Units are cells.
struct ShadowEdge {
    bool horizontal = true;
    /// Where it lies: its y if it is horizontal, else its x.
    float line = 0;
    float from = 0;
    float to = 0;
};

/// A corner that is cut off a wall, from the middle of one side to the middle of the next.
struct Bevel {
    Point wall;
    /// The diagonal step from the wall across that corner.
    Point out;

    bool operator==(const Bevel&) const = default;
};

/// What a light at some point has to reckon with.
struct LampSurroundings {
    /// The clear cells that light could get to, moving only outward.
    std::vector<Point> cells;
    std::vector<ShadowEdge> edges;
    std::vector<Bevel> bevels;
};

/// Walls are full squares, but for those that touch another by a corner alone. The rules let light through
/// such a gap, so these lose their free corners, and block as the rules' diamonds do.
LampSurroundings surroundingsOf(const Mask& opaque, QPointF light, double reach);

/// How much of the light, a small disc, each pixel of a clear cell can see: `detail`² values from 0 to 1.
/// False, with `visible` left unspecified, if none of them sees any.
bool visibilityIn(Point cell, QPointF light, const LampSurroundings& around, int detail,
                  std::span<float> visible);

/// The radius of that disc. It decides how soft shadows are.
constexpr float lampRadius = 0.3F;

} // namespace mattock
