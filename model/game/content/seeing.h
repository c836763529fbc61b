#pragma once

#include "model/game/content/monster_type.h"
#include "model/game/content/rule_settings.h"
#include "model/sight/field_of_view.h"
#include "model/sight/light.h"

namespace mattock {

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
inline std::vector<Point> cellsSeen(const Mask& opaque, Point origin, std::span<const Light> lights,
                                    Color ambient, const RuleSettings& rules)
{
    std::vector<Point> cells = fieldOfView(opaque, origin, rules.viewRange);
    const Rect area = Rect::spanning(cells);
    const Grid<Shade> shades = castLight(opaque, lights, area);
    std::erase_if(cells, [&, threshold = seenThreshold(ambient, rules)](Point cell) {
        return !threshold.isReachedBy(shades[cell - area.corner()]);
    });
    return cells;
}

/// Light has a hue where it is bright enough to see by, and one of its colours leads both the others.
inline Hue hueOf(Shade shade, const RuleSettings& rules)
{
    const auto leads = [&](int channel, int second, int third) {
        return channel * 100 >= std::max(second, third) * rules.hueLead;
    };
    if (!brightEnough(shade, {}, rules)) {
        return Hue::None;
    }
    if (leads(shade.red(), shade.green(), shade.blue())) {
        return Hue::Red;
    }
    if (leads(shade.green(), shade.red(), shade.blue())) {
        return Hue::Green;
    }
    return leads(shade.blue(), shade.red(), shade.green()) ? Hue::Blue : Hue::None;
}

enum class Sway { None, Weakened, Strengthened };

inline Sway swayOf(const MonsterType& type, Hue hue)
{
    if (hue != Hue::None && hue == type.weakenedBy) {
        return Sway::Weakened;
    }
    return hue != Hue::None && hue == type.strengthenedBy ? Sway::Strengthened : Sway::None;
}

} // namespace mattock
