#pragma once

#include "model/collections.h"
#include "model/content/custom_field.h"
#include "model/content/effect_type.h"
#include "model/content/item_type.h"
#include "model/content/monster_type.h"
#include "model/content/rule_settings.h"
#include "model/content/tile_set.h"

#include <map>

namespace mattock {

/// The depths at which something may appear, both ends included.
struct DepthRange {
    int min = 1;
    std::optional<int> max;

    bool operator==(const DepthRange&) const = default;
    bool contains(int depth) const { return depth >= min && depth <= max.value_or(depth); }
};

struct LightType {
    std::string name;
    Glow glow{6};
    /// How often generators place it, against other lights.
    int weight = 0;
    UnknownFields unknown;

    bool operator==(const LightType&) const = default;
};

struct DecorType {
    std::string name;
    /// Hangs on a wall's face instead of standing on the floor.
    bool mounted = false;
    int weight = 0;
    /// What a generated one may say. Decor with texts is a sign.
    std::vector<std::string> texts;
    UnknownFields unknown;

    bool operator==(const DecorType&) const = default;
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
    /// Of a scroll.
    int level = 1;
    UnknownFields unknown;

    bool operator==(const TableEntry&) const = default;
};

struct Table {
    std::string name;
    std::vector<TableEntry> entries;
    UnknownFields unknown;

    bool operator==(const Table&) const = default;
};

enum class ContentList;

/// The file that holds each record, by its list and its name. The rule settings have an empty name.
using RecordPaths = std::map<std::pair<ContentList, std::string>, std::string>;

/// A number that a file gave outside its range. The nearest allowed value stands in for it.
struct Correction {
    ContentList list{};
    /// Its name; empty for the rule settings.
    std::string record;
    std::string complaint;

    bool operator==(const Correction&) const = default;
};

/// Everything that a game is made of apart from maps.
struct Content {
    TileSet tiles;
    std::vector<MonsterType> monsters;
    std::vector<MonsterType> companions;
    std::vector<ItemType> items;
    std::vector<EffectType> effects;
    std::vector<Recipe> recipes;
    std::vector<TrapType> traps;
    std::vector<DamageType> damageTypes;
    std::vector<LightType> lights;
    std::vector<DecorType> decor;
    std::vector<Table> encounters;
    std::vector<Table> loot;
    /// The first is the default.
    std::vector<Loadout> loadouts;
    std::vector<CustomField> fields;
    RuleSettings rules;
    std::vector<Correction> corrections;

    bool operator==(const Content&) const = default;
};

} // namespace mattock
