#include "model/level/field_value.h"

#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

std::string fieldText(const FieldValue& value)
{
    return std::visit(Overloaded{[](double number) { return fmt::format("{:.12g}", number); },
                                 [](bool flag) { return std::string{flag ? "true" : "false"}; },
                                 [](const std::string& text) { return text; },
                                 [](Color color) { return color.text(); }},
                      value);
}

} // namespace mattock
