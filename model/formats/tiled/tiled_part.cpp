#include "model/formats/tiled/tiled_part.h"

#include "model/collections.h"

#include <cmath>
#include <limits>

namespace mattock {

std::string_view tiledTypeOf(const FieldValue& value)
{
    const auto ofNumber = [](double number) {
        return number == std::floor(number) && std::abs(number) <= std::numeric_limits<int>::max() ? "int"
                                                                                                   : "float";
    };
    return std::visit(Overloaded{ofNumber, [](bool /*flag*/) { return "bool"; },
                                 [](const std::string& /*text*/) { return "string"; },
                                 [](Color /*color*/) { return "color"; }},
                      value);
}

} // namespace mattock
