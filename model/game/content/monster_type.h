#pragma once

#include "model/text.h"
#include "model/unknown_fields.h"

#include <vector>

namespace mattock {

/// The colour that clearly leads in some light.
enum class Hue { None, Red, Green, Blue };
inline constexpr EnumNames<Hue, 4> hueNames{{"none", "red", "green", "blue"}};

enum class Tactic {
    /// Walks up and strikes.
    Close,
    /// Attacks from as far as its range, and backs off from whoever comes near.
    Shoot,
    /// Gives its effect to the hurt on its own side, and closes in when there are none.
    Support,
};
inline constexpr EnumNames<Tactic, 3> tacticNames{{"close", "shoot", "support"}};

/// Something that a monster may leave behind.
struct Yield {
    std::string item;
    int chance = 100;
    UnknownFields unknown;

    bool operator==(const Yield&) const = default;
};

/// A monster or a companion. The properties in `records.cpp` say what each field means.
struct MonsterType {
    std::string name;
    int health = 1;
    int strength = 1;
    int points = 0;
    int experience = 0;
    int gold = 0;
    int price = 0;

    Tactic tactic = Tactic::Close;
    int range = 1;
    int speed = 1;
    int fleesBelow = 0;
    std::vector<std::string> damageTypes;
    std::string effect;
    int effectChance = 100;

    int armour = 0;
    std::vector<std::string> weakTo;
    std::vector<std::string> strongAgainst;
    Hue weakenedBy = Hue::None;
    Hue strengthenedBy = Hue::None;

    int sight = 6;
    int darkSight = 2;
    int hearing = 0;
    bool smells = false;
    int sleepChance = 0;
    int wanderChance = 0;
    int filthChance = 0;

    std::string drops;
    int dropChance = 0;
    std::vector<Yield> resources;
    UnknownFields unknown;

    bool operator==(const MonsterType&) const = default;
};

} // namespace mattock
