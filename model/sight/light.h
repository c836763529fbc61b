#pragma once

#include "model/collections.h"
#include "model/grid/grid.h"
#include "model/map/entity.h"
#include "model/sight/shade.h"

#include <cstdint>

namespace mattock {

/// The `Bed` and `Bank` lights of one glow are one light, which does not add up with itself.
enum class LightForm : std::uint8_t {
    /// Shines all round.
    Lamp,
    /// A row of glowing cells. It lights only those, evenly.
    Bed,
    /// Shines all round, from the edge of some glowing cells.
    Bank,
};

struct Light {
    Point at;
    Glow glow;
    LightForm form = LightForm::Lamp;
    /// How many cells a bed has, from `at` to the right.
    int length = 1;
    /// For the picture: how many half cells it lies from the middle of `at`.
    Point shift;

    bool operator==(const Light&) const = default;

    /// The cells that it could reach.
    Rect reach() const
    {
        return form == LightForm::Bed ? Rect::at(at, {length, 1}) : Rect::at(at).grown(glow.radius);
    }
};

/// The glows of the beds and banks among some lights or lamps, each once.
template <class Lights>
std::vector<Glow> groundGlowsAmong(const Lights& lights)
{
    std::vector<Glow> glows;
    for (const auto& light : lights) {
        if (light.form != LightForm::Lamp && !contains(glows, light.glow)) {
            glows.push_back(light.glow);
        }
    }
    return glows;
}

/// What `lights` cast on each cell of `area`; the grid's 0,0 is the area's corner.
///
/// A light reaches the cells in its field of view, with a strength of (1 - d² / (radius + ½)²)² at distance
/// d. Of the beds and banks of one glow, only the nearest counts. This one function serves the rules, the
/// overlays and `probe`.
Grid<Shade> castLight(const Mask& opaque, std::span<const Light> lights, Rect area);

} // namespace mattock
