#pragma once

#include "model/fields/color.h"
#include "model/text.h"
#include "model/unknown_fields.h"

namespace mattock {

struct DamageType {
    std::string name;
    Color color{236, 234, 242};
    UnknownFields unknown;

    bool operator==(const DamageType&) const = default;
};

/// Those from `Regeneration` on last for some turns.
enum class EffectKind {
    Heal,
    Harm,
    Blast,
    Fling,
    Summon,
    Alarm,
    Regeneration,
    Poison,
    Speed,
    Sluggishness,
    Featherfall,
    Light,
    Scent
};
inline constexpr EnumNames<EffectKind, 13> effectKindNames{{"heal", "harm", "blast", "fling", "summon",
                                                            "alarm", "regeneration", "poison", "speed",
                                                            "sluggishness", "featherfall", "light", "scent"}};

/// What an item, a trap or a monster can do to someone.
struct EffectType {
    std::string name;
    EffectKind kind = EffectKind::Heal;
    int amount = 0;
    int amountPerLevel = 0;
    int healthPercent = 0;
    int turns = 0;
    int turnsPerLevel = 0;
    /// How far off it can be aimed; at 0 it falls on whoever uses it.
    int range = 0;
    int radius = 0;
    std::string damageType;
    std::string companion;
    Color color{255, 255, 255};
    UnknownFields unknown;

    bool operator==(const EffectType&) const = default;

    bool lasts() const { return kind >= EffectKind::Regeneration; }
    int amountAt(int level) const { return amount + (amountPerLevel * (level - 1)); }
    /// Whether its amount is health, given or taken.
    bool changesHealth() const
    {
        return kind <= EffectKind::Blast || kind == EffectKind::Regeneration || kind == EffectKind::Poison;
    }
    /// The amount for a creature of that full health.
    int amountOn(int fullHealth, int level) const
    {
        return amountAt(level) + (changesHealth() ? fullHealth * healthPercent / 100 : 0);
    }
    int turnsAt(int level) const { return turns + (turnsPerLevel * (level - 1)); }
};

struct TrapType {
    std::string name;
    std::string effect;
    bool hidden = true;
    /// Gone once it has been sprung.
    bool once = false;
    UnknownFields unknown;

    bool operator==(const TrapType&) const = default;
};

} // namespace mattock
