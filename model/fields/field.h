#pragma once

#include "model/fields/field_value.h"
#include "model/text.h"

namespace mattock {

/// A new type needs a case in `suits`, `parseValue`, `conformed` and `makeFieldEditor`.
enum class FieldType {
    Integer,
    Number,
    Flag,
    Text,
    Choice,
    Color,
    Glyph,
    Point,
    Points,
    Entity,
    /// Whatever a file gives. Its record knows what it must be.
    Any
};

inline constexpr EnumNames<FieldType, 11> fieldTypeNames{
    {"integer", "number", "flag", "text", "choice", "color", "glyph", "point", "points", "entity", "any"}};

/// What an integer stands for, which decides how it is shown.
enum class FieldUnit {
    Plain,
    Percent,
    /// A percentage that totals 100 with the other shares beside it.
    Share,
    /// 0 stands for no limit.
    Limit,
};

/// A typed, bounded and explained value. Files, checks, typed text, help and forms all work from this.
struct Field {
    std::string name;
    FieldType type = FieldType::Text;
    FieldValue defaultValue;
    /// For an integer or a number. Either may be infinite.
    double min = 0;
    double max = 0;
    std::vector<std::string> choices;
    /// The list, such as `loot`, whose names are the choices. Whoever holds that list checks them.
    std::string source;
    std::string help;
    /// A file must give it, and may not give blank text.
    bool required = false;
    /// It holds any number of values of its type.
    bool isList = false;
    FieldUnit unit = FieldUnit::Plain;

    bool operator==(const Field&) const = default;

    /// The range as an `int` can hold it.
    int wholeMin() const;
    int wholeMax() const;
};

/// Stands for no value, as the default of a field that is either given or not.
inline FieldValue noValue()
{
    return FieldList{};
}

/// One printable ASCII character.
constexpr bool isGlyph(std::string_view text)
{
    return text.size() == 1 && text.front() >= ' ' && text.front() <= '~';
}

/// Whether the field can hold the value: it is of the field's type, and in its range or among its choices.
bool suits(const FieldValue& value, const Field& field);
/// `text` as a value of the type. Text that spells none stays text, which `suits` then refuses.
FieldValue parseValue(std::string_view text, FieldType type);
/// The same for a field that may be a list. It reads what `fieldText` writes.
FieldValue parseValue(std::string_view text, const Field& field);

/// What `field` makes of a value that a file spells as `value` is spelt: `[3, 2]` is a point, and `"north"` a
/// reference. What it can make nothing of comes back as it is, so nothing is lost.
FieldValue conformed(const FieldValue& value, const Field& field);

} // namespace mattock
