#pragma once

#include "model/game/content/effect_type.h"
#include "model/game/content/game_kinds.h"
#include "model/game/content/item_type.h"
#include "model/game/content/monster_type.h"
#include "model/game/content/rule_settings.h"
#include "model/map/definitions.h"

#include <map>

namespace mattock {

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

/// Everything that the built-in game is made of apart from maps.
struct Content : Definitions {
    std::vector<MonsterType> monsters;
    std::vector<MonsterType> companions;
    std::vector<ItemType> items;
    std::vector<EffectType> effects;
    std::vector<Recipe> recipes;
    std::vector<TrapType> traps;
    std::vector<DamageType> damageTypes;
    std::vector<Table> encounters;
    std::vector<Table> loot;
    /// The first is the default.
    std::vector<Loadout> loadouts;
    RuleSettings rules;
    std::vector<Correction> corrections;

    Content();

    bool operator==(const Content&) const = default;

    std::string missingFor(const Entity& entity) const override;
    std::string whyNothingIsDrawn(const Entity& entity, int depth) const override;
    bool isHidden(const Entity& entity) const override;
};

} // namespace mattock
