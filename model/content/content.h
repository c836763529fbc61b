#pragma once

#include "model/collections.h"
#include "model/content/custom_field.h"
#include "model/content/tile_set.h"
#include "model/text.h"

namespace mattock {

/// The depths at which something may appear, both ends included.
struct DepthRange {
    int min = 1;
    std::optional<int> max;

    bool operator==(const DepthRange&) const = default;
    bool contains(int depth) const { return depth >= min && depth <= max.value_or(depth); }
};

struct MonsterType {
    std::string name;
    /// At depth 1, before any growth.
    int health = 1;
    int strength = 1;
    int points = 0;
    /// How many cells away it notices the player.
    int sight = 6;
    /// The loot table that it drops from, and how often in percent.
    std::string drops;
    int dropChance = 0;
};

enum class Slot { Weapon, Armour, Light };
inline constexpr std::array allSlots{Slot::Weapon, Slot::Armour, Slot::Light};
inline constexpr EnumNames<Slot, 3> slotNames{{"weapon", "armour", "light"}};

struct ItemType {
    std::string name;
    /// Where it can be equipped; nowhere if empty.
    std::vector<Slot> slots;
    int damage = 0;
    int armour = 0;
    /// Health restored by using one up.
    int heals = 0;
    /// Treasure goes straight to the purse, at this much gold apiece.
    int gold = 0;
    Glow glow;
};

struct LightType {
    std::string name;
    Glow glow;
    /// How often generators place it, against other lights.
    int weight = 0;
};

struct DecorType {
    std::string name;
    /// Hangs on a wall's face instead of standing on the floor.
    bool mounted = false;
    int weight = 0;
    /// What a generated one may say. Decor with texts is a sign.
    std::vector<std::string> texts;
};

struct TableEntry {
    /// A monster in an encounter table, an item in a loot table.
    std::string type;
    int weight = 10;
    DepthRange depths;
    /// Every terrain if empty.
    std::vector<std::string> terrains;
    int minCount = 1;
    int maxCount = 1;
};

struct Table {
    std::string name;
    std::vector<TableEntry> entries;
};

struct RuleSettings {
    int playerHealth = 40;
    int playerStrength = 2;
    std::vector<std::string> loadout;
    /// How many different things the bag holds.
    int bagSize = 20;
    /// The player's light with nothing equipped.
    Glow bareGlow{2, {170, 180, 220}, 50};
    /// A cell is seen only where some colour of its light is above this percentage.
    int seenThreshold = 15;
    /// How much health, strength and points a monster gains with each depth, in percent.
    int growthPerDepth = 10;
    /// How many turns a monster hunts a player that it cannot see.
    int memoryTurns = 8;
    /// The player regains one health every so many turns; never if 0.
    int restTurns = 8;
};

/// Everything that a game is made of apart from maps.
struct Content {
    TileSet tiles;
    std::vector<MonsterType> monsters;
    std::vector<ItemType> items;
    std::vector<LightType> lights;
    std::vector<DecorType> decor;
    std::vector<Table> encounters;
    std::vector<Table> loot;
    std::vector<FieldDefinition> fields;
    RuleSettings rules;
};

} // namespace mattock
