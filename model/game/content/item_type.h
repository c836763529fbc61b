#pragma once

#include "model/fields/color.h"
#include "model/text.h"
#include "model/unknown_fields.h"

#include <vector>

namespace mattock {

enum class Slot { Weapon, Offhand, Head, Armour, Feet, Light, Charm };
inline constexpr std::array allSlots{Slot::Weapon, Slot::Offhand, Slot::Head, Slot::Armour,
                                     Slot::Feet,   Slot::Light,   Slot::Charm};
inline constexpr EnumNames<Slot, 7> slotNames{
    {"weapon", "offhand", "head", "armour", "feet", "light", "charm"}};

enum class Reach {
    Adjacent,
    /// Everything along one of the 8 directions.
    Line,
    /// One creature in sight.
    Ranged,
};
inline constexpr EnumNames<Reach, 3> reachNames{{"adjacent", "line", "ranged"}};

/// What carrying an item allows.
enum class Tool { None, Digger, Mop, Quill, Paper, Ink };
inline constexpr EnumNames<Tool, 6> toolNames{{"none", "digger", "mop", "quill", "paper", "ink"}};

/// So much of one type of damage, dealt or resisted.
struct Damage {
    std::string type;
    int amount = 1;
    UnknownFields unknown;

    bool operator==(const Damage&) const = default;
};

/// The properties in `records.cpp` say what each field means.
struct ItemType {
    std::string name;
    int stack = 1;
    bool gathered = false;
    int gold = 0;
    int price = 0;

    std::vector<Slot> slots;
    std::vector<Damage> damage;
    Reach reach = Reach::Adjacent;
    int range = 1;
    std::string ammo;
    int armour = 0;
    std::vector<Damage> resists;
    int noise = 100;
    int scent = 100;
    Glow glow;

    std::string effect;
    bool scroll = false;
    Tool tool = Tool::None;
    int level = 1;
    UnknownFields unknown;

    bool operator==(const ItemType&) const = default;
};

struct Portion {
    std::string item;
    int count = 1;
    UnknownFields unknown;

    bool operator==(const Portion&) const = default;
};

struct Recipe {
    std::string name;
    std::string makes;
    int count = 1;
    std::vector<Portion> needs;
    UnknownFields unknown;

    bool operator==(const Recipe&) const = default;
};

/// What the player starts with.
struct Loadout {
    std::string name;
    int level = 1;
    int gold = 0;
    std::vector<Portion> items;
    std::vector<std::string> companions;
    UnknownFields unknown;

    bool operator==(const Loadout&) const = default;
};

} // namespace mattock
