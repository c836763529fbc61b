#pragma once

#include "model/content/content.h"
#include "model/grid/grid.h"
#include "model/level/entity.h"

namespace mattock {

struct Light {
    Point at;
    Glow glow;

    bool operator==(const Light&) const = default;
    /// The cells that it could reach.
    Rect reach() const { return Rect::at(at).grown(glow.radius); }
};

std::vector<Light> lightsAmong(const std::vector<Entity>& entities);

/// The light on a cell, in whole numbers so that the rules come out the same on every machine.
struct Shade {
    static constexpr int full = 255 * 256;

    int red = 0;
    int green = 0;
    int blue = 0;

    static Shade of(Color color) { return {color.red * 256, color.green * 256, color.blue * 256}; }
    bool operator==(const Shade&) const = default;
    /// Light adds up, each colour to at most `full`.
    Shade operator+(Shade other) const
    {
        return {std::min(full, red + other.red), std::min(full, green + other.green),
                std::min(full, blue + other.blue)};
    }
    int brightness() const { return std::max({red, green, blue}); }
};

/// What `lights` cast on each cell of `area`; the grid's 0,0 is the area's corner.
///
/// A light reaches the cells in its field of view, with a strength of (1 - d² / (radius + ½)²)² at distance
/// d. This one function serves the rules, the overlays and `probe`.
Grid<Shade> castLight(const Mask& opaque, std::span<const Light> lights, Rect area);

/// Whether a cell with this light, on top of the level's ambient, is bright enough to be seen.
inline bool brightEnough(Shade light, Color ambient, const RuleSettings& rules)
{
    return (light + Shade::of(ambient)).brightness() * 100 > rules.seenThreshold * Shade::full;
}

/// What someone at `origin` sees: the cells in view, within the rules' range, that are bright enough.
std::vector<Point> cellsSeen(const Mask& opaque, Point origin, std::span<const Light> lights, Color ambient,
                             const RuleSettings& rules);

} // namespace mattock
