#pragma once

#include "model/game/records/property.h"

namespace mattock {

inline constexpr std::array allContentLists{
    ContentList::Tiles,   ContentList::Monsters, ContentList::Companions,  ContentList::Items,
    ContentList::Effects, ContentList::Recipes,  ContentList::Traps,       ContentList::Encounters,
    ContentList::Loot,    ContentList::Loadouts, ContentList::DamageTypes, ContentList::Lights,
    ContentList::Decor,   ContentList::Kinds,    ContentList::Fields,      ContentList::Scatter,
    ContentList::Rules};

/// What one record of each list is called.
inline constexpr EnumNames<ContentList, 17> recordNouns{
    {"tile", "monster", "companion", "item", "effect", "recipe", "trap", "encounter table", "loot table",
     "loadout", "damage type", "light", "decor", "kind", "field", "scatter table", "rule settings"}};

/// The rule settings are a list of one record, to which nothing can be added.
Records recordsOf(Content& content, ContentList list);
Record describeTile(Tile& tile);
Record describeKind(CustomKind& kind);
Record describeField(CustomField& field);
Record describeScatterTable(ScatterTable& table);
Record describeMonster(MonsterType& type);
Record describeCompanion(MonsterType& type);
Record describeRules(RuleSettings& rules);

/// "the monster 'rat'".
std::string describeRecord(ContentList list, std::string_view name);

} // namespace mattock
