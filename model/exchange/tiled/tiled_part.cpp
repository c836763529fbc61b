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

TiledPart tiledObject(int id, const std::string& name, std::string_view type, Rect pixels, std::uint32_t tile)
{
    constexpr std::size_t mostAttributes = 10;
    TiledPart object{"object"};
    object.attributes.reserve(mostAttributes);
    object.set("id", id).set("name", name).set("type", std::string{type});
    if (tile != 0) {
        object.set("gid", FieldValue{static_cast<double>(tile)});
    }
    // A tile stands on its position, and a rectangle hangs from it.
    object.set("x", pixels.x)
        .set("y", tile != 0 ? pixels.bottom() : pixels.y)
        .set("width", pixels.width)
        .set("height", pixels.height)
        .set("rotation", 0)
        .set("visible", FieldValue{true});
    return object;
}

TiledPart tiledPolyline(int id, const std::string& name, std::string_view type,
                        const std::vector<Point>& pixels)
{
    const Point first = pixels.front();
    TiledPart object = tiledObject(id, name, type, {first.x, first.y, 0, 0});
    object.add("polyline").set("points", listOf(transformed(pixels, [first](Point pixel) {
                                   return pixel - first;
                               })));
    return object;
}

} // namespace mattock
