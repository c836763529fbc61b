#include "model/fields/field.h"

#include "model/collections.h"

#include <cmath>
#include <limits>
#include <locale>
#include <sstream>

namespace mattock {

namespace {

template <class Test>
bool isListOf(const FieldValue& value, const Test& test)
{
    const auto* list = std::get_if<FieldList>(&value);
    return list != nullptr && std::ranges::all_of(*list, test, &FieldItem::value);
}

bool isPoint(const FieldValue& value)
{
    return std::holds_alternative<Point>(value);
}

bool suitsSingly(const FieldValue& value, const Field& field)
{
    const auto isInRange = [&field](const auto* number) {
        return number != nullptr && *number >= field.min && *number <= field.max;
    };
    const auto* text = std::get_if<std::string>(&value);
    switch (field.type) {
    case FieldType::Integer: return isInRange(std::get_if<int>(&value));
    case FieldType::Number: return isInRange(std::get_if<double>(&value));
    case FieldType::Flag: return std::holds_alternative<bool>(value);
    case FieldType::Color: return std::holds_alternative<Color>(value);
    case FieldType::Choice:
        return text != nullptr && (!field.source.empty() || contains(field.choices, *text));
    case FieldType::Glyph: return text != nullptr && isGlyph(*text);
    case FieldType::Point: return isPoint(value);
    case FieldType::Points: return isListOf(value, isPoint);
    case FieldType::Entity: return std::holds_alternative<EntityRef>(value);
    case FieldType::Any: return true;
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

/// What `parse` makes of each part of `text` that is not blank.
template <class Parse>
FieldList parseParts(std::string_view text, char separator, const Parse& parse)
{
    FieldList list;
    std::istringstream stream{std::string{text}};
    for (std::string part; std::getline(stream, part, separator);) {
        if (!trimmed(part).empty()) {
            list.push_back({parse(trimmed(part))});
        }
    }
    return list;
}

std::optional<Point> parsePoint(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const std::optional<int> x = parseInt(trimmed(text.substr(0, comma)));
    const std::optional<int> y = parseInt(trimmed(text.substr(comma + 1)));
    return comma != std::string_view::npos && x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

std::optional<FieldValue> parseRoute(std::string_view text)
{
    const FieldValue route =
        parseParts(text, ' ', [](std::string_view part) { return parseValue(part, FieldType::Point); });
    return isListOf(route, isPoint) ? std::optional{route} : std::nullopt;
}

std::optional<int> wholeNumberIn(const FieldValue& value)
{
    const auto* number = std::get_if<double>(&value);
    const bool isWhole = number != nullptr && *number == std::trunc(*number)
                         && std::abs(*number) <= std::numeric_limits<int>::max();
    return isWhole ? std::optional{static_cast<int>(*number)} : std::nullopt;
}

std::optional<Point> pointIn(const FieldValue& value)
{
    const auto* pair = std::get_if<FieldList>(&value);
    if (pair == nullptr || pair->size() != 2) {
        return std::nullopt;
    }
    const std::optional<int> x = wholeNumberIn(pair->front().value);
    const std::optional<int> y = wholeNumberIn(pair->back().value);
    return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

FieldValue conformedSingly(const FieldValue& value, FieldType type);

FieldValue conformedItems(FieldValue value, FieldType type)
{
    if (auto* list = std::get_if<FieldList>(&value)) {
        for (FieldItem& item : *list) {
            item.value = conformedSingly(item.value, type);
        }
    }
    return value;
}

FieldValue conformedSingly(const FieldValue& value, FieldType type)
{
    std::optional<FieldValue> result;
    if (type == FieldType::Points) {
        result = conformedItems(value, FieldType::Point);
    } else if (type == FieldType::Point) {
        result = pointIn(value);
    } else if (type == FieldType::Integer) {
        result = wholeNumberIn(value);
    } else if (const auto* text = std::get_if<std::string>(&value);
               text != nullptr && (type == FieldType::Color || type == FieldType::Entity)) {
        result = parseValue(*text, type);
    }
    return result.value_or(value);
}

int nearestInt(double bound)
{
    constexpr double most = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(bound, -most, most));
}

} // namespace

int Field::wholeMin() const
{
    return nearestInt(std::ceil(min));
}

int Field::wholeMax() const
{
    return nearestInt(std::floor(max));
}

bool suits(const FieldValue& value, const Field& field)
{
    const auto fits = [&field](const FieldValue& single) { return suitsSingly(single, field); };
    return field.isList ? isListOf(value, fits) : fits(value);
}

FieldValue parseValue(std::string_view text, FieldType type)
{
    std::optional<FieldValue> value;
    switch (type) {
    case FieldType::Integer: value = parseInt(trimmed(text)); break;
    case FieldType::Number: value = parseFinite(text); break;
    case FieldType::Flag: value = EnumNames<bool, 2>{{"false", "true"}}.find(text); break;
    case FieldType::Color: value = Color::parse(text); break;
    case FieldType::Point: value = parsePoint(text); break;
    case FieldType::Points: value = parseRoute(text); break;
    case FieldType::Entity: value = EntityRef{std::string{text}}; break;
    default: break;
    }
    return value.value_or(std::string{text});
}

FieldValue parseValue(std::string_view text, const Field& field)
{
    if (!field.isList || field.type == FieldType::Point) {
        return parseValue(text, field.isList ? FieldType::Points : field.type);
    }
    return parseParts(text, field.type == FieldType::Points ? ';' : ',',
                      [&field](std::string_view part) { return parseValue(part, field.type); });
}

FieldValue conformed(const FieldValue& value, const Field& field)
{
    return field.isList ? conformedItems(value, field.type) : conformedSingly(value, field.type);
}

} // namespace mattock
