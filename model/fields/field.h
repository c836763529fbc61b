#pragma once

#include "model/fields/field_value.h"
#include "model/text.h"

namespace mattock {

/// A new type needs a case in `suits`, `parseValue`, `readValue` and `makeFieldEditor`.
enum class FieldType { Integer, Number, Flag, Text, Choice, Color, Glyph };
inline constexpr EnumNames<FieldType, 7> fieldTypeNames{
    {"integer", "number", "flag", "text", "choice", "color", "glyph"}};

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
    /// For an integer.
    int min = 0;
    int max = 0;
    std::vector<std::string> choices;
    /// The list, such as `loot`, whose names are the choices. Whoever holds that list checks them.
    std::string source;
    std::string help;
    /// A file must give it, and may not give blank text.
    bool required = false;
    /// It holds any number of texts or choices.
    bool isList = false;
    FieldUnit unit = FieldUnit::Plain;

    bool operator==(const Field&) const = default;
};

/// One printable ASCII character.
constexpr bool isGlyph(std::string_view text)
{
    return text.size() == 1 && text.front() >= ' ' && text.front() <= '~';
}

/// Whether the field can hold the value: it is of the field's type, and in its range or among its choices.
bool suits(const FieldValue& value, const Field& field);
/// `text` as a value of the type. Text that spells none stays text, which `suits` then refuses.
FieldValue parseValue(std::string_view text, FieldType type);

} // namespace mattock
