#pragma once

#include "model/grid/grid.h"
#include "model/map/entity.h"
#include "model/sight/shade.h"

namespace mattock {

struct Light {
    Point at;
    Glow glow;

    bool operator==(const Light&) const = default;
    /// The cells that it could reach.
    Rect reach() const { return Rect::at(at).grown(glow.radius); }
};

std::vector<Light> lightsAmong(const std::vector<Entity>& entities);

/// What `lights` cast on each cell of `area`; the grid's 0,0 is the area's corner.
///
/// A light reaches the cells in its field of view, with a strength of (1 - d² / (radius + ½)²)² at distance
/// d. This one function serves the rules, the overlays and `probe`.
Grid<Shade> castLight(const Mask& opaque, std::span<const Light> lights, Rect area);

} // namespace mattock
