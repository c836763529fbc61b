#include "model/fields/field.h"

#include "model/collections.h"

#include <cmath>
#include <locale>
#include <sstream>

namespace mattock {

namespace {

bool suitsSingly(const FieldValue& value, const Field& field)
{
    const auto* integer = std::get_if<int>(&value);
    const auto* text = std::get_if<std::string>(&value);
    switch (field.type) {
    case FieldType::Integer: return integer != nullptr && *integer >= field.min && *integer <= field.max;
    case FieldType::Number: return std::holds_alternative<double>(value);
    case FieldType::Flag: return std::holds_alternative<bool>(value);
    case FieldType::Color: return std::holds_alternative<Color>(value);
    case FieldType::Choice:
        return text != nullptr && (!field.source.empty() || contains(field.choices, *text));
    case FieldType::Glyph: return text != nullptr && isGlyph(*text);
    case FieldType::Text: break;
    }
    return text != nullptr;
}

std::optional<double> parseFinite(std::string_view text)
{
    std::istringstream stream{std::string{text}};
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> number;
    return !stream.fail() && stream.eof() && std::isfinite(number) ? std::optional{number} : std::nullopt;
}

} // namespace

bool suits(const FieldValue& value, const Field& field)
{
    if (!field.isList) {
        return suitsSingly(value, field);
    }
    const auto* items = std::get_if<std::vector<std::string>>(&value);
    return items != nullptr
           && std::ranges::all_of(*items, [&](const std::string& item) { return suitsSingly(item, field); });
}

FieldValue parseValue(std::string_view text, FieldType type)
{
    std::optional<FieldValue> value;
    switch (type) {
    case FieldType::Integer: value = parseInt(trimmed(text)); break;
    case FieldType::Number: value = parseFinite(text); break;
    case FieldType::Flag: value = EnumNames<bool, 2>{{"false", "true"}}.find(text); break;
    case FieldType::Color: value = Color::parse(text); break;
    default: break;
    }
    return value.value_or(std::string{text});
}

} // namespace mattock
