#pragma once

#include "model/content/content.h"
#include "model/grid/grid.h"
#include "model/level/entity.h"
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

/// What light must reach for a cell to be seen, on top of the level's ambient.
inline Shade::Threshold seenThreshold(Color ambient, const RuleSettings& rules)
{
    return {(rules.seenThreshold * Shade::full / 100) + 1, Shade::of(ambient)};
}

inline bool brightEnough(Shade light, Color ambient, const RuleSettings& rules)
{
    return seenThreshold(ambient, rules).isReachedBy(light);
}

/// What someone at `origin` sees: the cells in view, within the rules' range, that are bright enough.
std::vector<Point> cellsSeen(const Mask& opaque, Point origin, std::span<const Light> lights, Color ambient,
                             const RuleSettings& rules);

} // namespace mattock
