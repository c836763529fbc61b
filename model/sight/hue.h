#pragma once

#include "model/content/monster_type.h"
#include "model/sight/light.h"

namespace mattock {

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
