#pragma once

#include "model/game/content/content.h"

#include <functional>
#include <memory>

// Content as plain records of named properties. Reading, writing, checking, renaming and the forms all work
// from these, so a new member is one line in its record.
namespace mattock {

enum class ContentList {
    Tiles,
    Monsters,
    Companions,
    Items,
    Effects,
    Recipes,
    Traps,
    Encounters,
    Loot,
    Loadouts,
    DamageTypes,
    Lights,
    Decor,
    Kinds,
    Fields,
    Scatter,
    Rules
};

/// As in the files.
inline constexpr EnumNames<ContentList, 17> contentListNames{
    {"tiles", "monsters", "companions", "items", "effects", "recipes", "traps", "encounters", "loot",
     "loadouts", "damage_types", "lights", "decor", "kinds", "fields", "scatter", "rules"}};

struct Records;

/// A field bound to a member of a struct. It is good for as long as that struct stays where it is.
struct Property : Field {
    /// Neither is set for rows.
    std::function<FieldValue()> get;
    std::function<void(const FieldValue&)> set;
    /// Records of its own, in place of a value.
    std::shared_ptr<Records> rows;
    /// The heading that it comes under in a form.
    std::string_view group;

    std::optional<ContentList> sourceList() const { return contentListNames.find(source); }
    /// What a choice or a list holds. Nothing for an optional choice that is left empty.
    std::vector<std::string> chosen() const;
};

struct Record {
    std::vector<Property> properties;
    UnknownFields* unknown = nullptr;
    /// Its values of the designer's fields, if it can have any.
    FieldValues* fields = nullptr;
    /// Keeps the fields of a blank record alive.
    std::shared_ptr<void> owner;

    /// Null if it has none of that key.
    const Property* find(std::string_view key) const { return findNamed(properties, key); }
    /// Empty for a row, and for the rule settings.
    std::string name() const;
};

/// A view of a list of records.
struct Records {
    std::function<int()> count;
    std::function<Record(int index)> at;
    /// A record of nothing but defaults, which belongs to no list.
    std::function<Record()> blank;
    /// Adds a blank record at `index`, or a copy of another.
    std::function<void(int index, std::optional<int> copied)> insert;
    std::function<void(int index)> erase;

    /// Rows of a name and a number share their record's line or form. Wider ones need room of their own.
    bool isWide() const { return blank().properties.size() > 2; }
    std::vector<std::string> names() const;
    std::optional<int> find(std::string_view name) const;
};

/// Calls `visit` for each property of the record and of its rows, but not for the rows themselves.
void forEachProperty(const Record& record, const std::function<void(const Property&)>& visit);
/// A property's value in a few words: `12`, `blunt, fire`, `hide 2, bone 1`.
std::string summaryOf(const Property& property);

} // namespace mattock
