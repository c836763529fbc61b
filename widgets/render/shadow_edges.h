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

/// What a light at some point has to reckon with.
struct Surroundings {
    /// The clear cells that light could get to, moving only outward and never through a diagonal join.
    std::vector<Point> cells;
    std::vector<ShadowEdge> edges;
};

Surroundings surroundingsOf(const Mask& opaque, QPointF light, double reach);

/// How much of the light, a small disc, each pixel of a clear cell can see: `detail`² values from 0 to 1.
/// False, with `visible` left unspecified, if none of them sees any.
bool visibilityIn(Point cell, QPointF light, std::span<const ShadowEdge> edges, int detail,
                  std::span<float> visible);

/// The radius of that disc. It decides how soft shadows are.
constexpr float lampRadius = 0.3F;

} // namespace mattock
