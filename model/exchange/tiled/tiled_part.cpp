#include "model/exchange/tiled/tiled_part.h"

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
    return std::visit(
        Overloaded{ofNumber, [](int /*number*/) { return "int"; }, [](bool /*flag*/) { return "bool"; },
                   [](Color /*color*/) { return "color"; }, [](const auto& /*text*/) { return "string"; }},
        value);
}

TiledPropertyType TiledPart::typeOf(std::string_view property, const FieldValue& value) const
{
    const auto stated = propertyTypes.find(property);
    return stated != propertyTypes.end() ? stated->second
                                         : TiledPropertyType{std::string{tiledTypeOf(value)}};
}

} // namespace mattock
