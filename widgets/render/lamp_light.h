#pragma once

#include "model/grid/grid.h"

#include <QPointF>

namespace mattock {

/// How strongly one lamp lights each pixel round it, whatever its colour: falloff, soft shadows and the faces
/// of walls.
struct LampLight {
    /// The cells that get any light.
    std::vector<Point> cells;
    /// For each of those, `detail`² strengths from 0 to 255.
    std::vector<std::uint8_t> strengths;
};

/// A lamp in rock casts nothing.
LampLight castLampLight(const Mask& opaque, QPointF centre, int radius, int detail);

} // namespace mattock
