#include "model/fields/field_value.h"

#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

namespace {

std::string_view separatorFor(const FieldList& list)
{
    if (!list.empty() && std::holds_alternative<FieldList>(list.front().value)) {
        return "; ";
    }
    return !list.empty() && std::holds_alternative<Point>(list.front().value) ? " " : ", ";
}

} // namespace

bool FieldItem::operator==(const FieldItem& other) const = default;

std::vector<std::string> textsOf(const FieldValue& value)
{
    const auto* list = std::get_if<FieldList>(&value);
    return list != nullptr ? transformed(*list, [](const FieldItem& item) { return fieldText(item.value); })
                           : std::vector<std::string>{};
}

std::string fieldText(const FieldValue& value)
{
    return std::visit(Overloaded{[](Color color) { return color.text(); },
                                 [](Point cell) { return fmt::format("{},{}", cell.x, cell.y); },
                                 [](const EntityRef& reference) { return reference.id; },
                                 [&value](const FieldList& list) {
                                     return fmt::to_string(fmt::join(textsOf(value), separatorFor(list)));
                                 },
                                 [](const auto& plain) { return fmt::to_string(plain); }},
                      value);
}

std::string textIn(const FieldValues& values, std::string_view name)
{
    const auto value = values.find(name);
    return value == values.end() ? std::string{} : fieldText(value->second);
}

} // namespace mattock
