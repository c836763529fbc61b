#pragma once

#include "model/content/content.h"

#include <functional>
#include <memory>
#include <variant>

// Content as plain records of named properties. Reading, writing, checking, renaming and the forms all work
// from these, so a new field is one line in its record.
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
    Fields,
    Rules
};

enum class PropertyType {
    Number,
    /// A number, where 0 stands for no limit.
    Limit,
    Flag,
    Text,
    Glyph,
    Color,
    /// One of `options`, or of the names in `source`, where it may also be empty.
    Choice,
    /// Any number of those.
    Choices,
    Texts,
    /// Records of its own.
    Rows,
};

/// A colour is its `#rrggbb` text.
using PropertyValue = std::variant<int, bool, std::string, std::vector<std::string>>;

struct Records;

/// A view of one field. It is good for as long as that field stays where it is.
struct Property {
    /// As in the file.
    std::string_view key;
    std::string_view help;
    PropertyType type = PropertyType::Number;
    /// Neither is set for rows.
    std::function<PropertyValue()> get;
    std::function<void(const PropertyValue&)> set;
    int min = 0;
    int max = 0;
    std::vector<std::string> options;
    std::optional<ContentList> source;
    std::shared_ptr<Records> rows;
    /// The heading that it comes under in a form.
    std::string_view group;
    /// A file must give it.
    bool required = false;
};

struct Record {
    std::vector<Property> properties;
    UnknownFields* unknown = nullptr;
    /// Keeps the fields of a blank record alive.
    std::shared_ptr<void> owner;

    /// Null if it has none of that key.
    const Property* find(std::string_view key) const;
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

    std::vector<std::string> names() const;
    std::optional<int> find(std::string_view name) const;
};

/// Calls `visit` for each property of the record and of its rows, but not for the rows themselves.
void forEachProperty(const Record& record, const std::function<void(const Property&)>& visit);
/// A property's value in a few words: `12`, `blunt, fire`, `hide 2, bone 1`.
std::string summaryOf(const Property& property);

} // namespace mattock
