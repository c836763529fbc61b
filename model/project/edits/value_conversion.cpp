#include "model/project/edits/value_conversion.h"

#include "model/fields/field_rules.h"

namespace mattock {

namespace {

bool holdsCells(const Field& field)
{
    return field.type == FieldType::Point || field.type == FieldType::Points;
}

/// How many lists lie round each point: 0 for a point, 1 for a route, 2 for a list of routes.
int nestingOf(const Field& field)
{
    return (field.isList ? 1 : 0) + (field.type == FieldType::Points ? 1 : 0);
}

ConvertedValue firstOf(const FieldList& items)
{
    return items.empty() ? ConvertedValue{} : ConvertedValue{items.front().value, items.size() > 1};
}

/// A route is a list of points, so between the two only the nesting changes.
ConvertedValue renested(const FieldValue& value, int levels)
{
    const auto* items = std::get_if<FieldList>(&value);
    if (levels > 0) {
        return {FieldList{FieldItem{value}}};
    }
    return levels < 0 && items != nullptr ? firstOf(*items) : ConvertedValue{value};
}

std::optional<FieldValue> convertSingle(const FieldValue& value, const Field& to)
{
    Field single = withoutRange(to);
    single.isList = false;
    if (suits(value, single)) {
        return value;
    }
    std::string text = fieldText(value);
    if (const auto* flag = std::get_if<bool>(&value);
        flag != nullptr && (to.type == FieldType::Integer || to.type == FieldType::Number)) {
        text = std::to_string(*flag ? 1 : 0);
    } else if (to.type == FieldType::Flag && (text == "0" || text == "1")) {
        return text == "1";
    }
    // Any text would pass for an id, though a number or a colour was never meant as one.
    const bool couldBeMeant = to.type != FieldType::Entity || std::holds_alternative<std::string>(value);
    const FieldValue parsed = parseValue(text, to.type);
    return couldBeMeant && suits(parsed, single) ? std::optional{parsed} : std::nullopt;
}

} // namespace

ConvertedValue convertValue(const FieldValue& value, const Field& from, const Field& to)
{
    if (holdsCells(from) && holdsCells(to)) {
        return renested(value, nestingOf(to) - nestingOf(from));
    }
    const auto* list = std::get_if<FieldList>(&value);
    const bool isRoute = from.type == FieldType::Points && !from.isList;
    const FieldList items = list != nullptr && !isRoute ? *list : FieldList{FieldItem{value}};
    FieldList kept;
    for (const FieldItem& item : items) {
        if (std::optional<FieldValue> single = convertSingle(item.value, to)) {
            kept.push_back({std::move(*single)});
        }
    }
    ConvertedValue converted = to.isList && !kept.empty() ? ConvertedValue{kept} : firstOf(kept);
    converted.isLossy = converted.isLossy || kept.size() < items.size();
    return converted;
}

} // namespace mattock
