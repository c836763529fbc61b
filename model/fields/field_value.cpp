#include "model/fields/field_value.h"

#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

std::string fieldText(const FieldValue& value)
{
    return std::visit(
        Overloaded{[](double number) { return fmt::format("{:.12g}", number); },
                   [](Color color) { return color.text(); },
                   [](const std::vector<std::string>& texts) { return fmt::to_string(fmt::join(texts, ", ")); },
                   [](const auto& plain) { return fmt::to_string(plain); }},
        value);
}

std::string textIn(const FieldValues& values, std::string_view name)
{
    const auto value = values.find(name);
    return value == values.end() ? std::string{} : fieldText(value->second);
}

} // namespace mattock
