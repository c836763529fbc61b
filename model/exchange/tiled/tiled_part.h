#pragma once

#include "model/exchange/objects/properties.h"
#include "model/grid/grid.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mattock {

/// What a property is, where its value does not show that.
struct TiledPropertyType {
    std::string type;
    /// The name of an enum or a class; empty if it is neither.
    std::string custom;
};
using TiledPropertyTypes = std::map<std::string, TiledPropertyType, std::less<>>;

/// A part of a Tiled file that is to be written, as XML or as JSON. Tags are those of the XML, but as in the
/// JSON a part holds its properties, its image and its cells itself. Tags and names must be literals.
struct TiledPart {
    std::string_view tag;
    std::vector<std::pair<std::string_view, FieldValue>> attributes;
    Properties properties;
    /// A layer's tile numbers.
    Grid<std::uint32_t> cells;
    std::vector<TiledPart> children;
    TiledPropertyTypes propertyTypes;

    TiledPropertyType typeOf(std::string_view property, const FieldValue& value) const;

    TiledPart& set(std::string_view name, FieldValue value)
    {
        attributes.emplace_back(name, std::move(value));
        return *this;
    }
    TiledPart& set(std::string_view name, int number)
    {
        return set(name, FieldValue{static_cast<double>(number)});
    }
    TiledPart& add(std::string_view childTag) { return children.emplace_back(TiledPart{childTag}); }
};

/// What Tiled calls the type of a property with this value.
std::string_view tiledTypeOf(const FieldValue& value);

/// An object that covers `pixels`, and shows the tile of that number unless it is 0.
TiledPart tiledObject(int id, const std::string& name, std::string_view type, Rect pixels,
                      std::uint32_t tile = 0);
/// One that is a line through `pixels`, of which there must be some.
TiledPart tiledPolyline(int id, const std::string& name, std::string_view type,
                        const std::vector<Point>& pixels);

struct TiledXml {
    std::string text;
    /// Whether spaces stand for characters that XML has no way at all to hold.
    bool hasBlanks = false;
};

TiledXml tiledXmlOf(const TiledPart& map);
std::string tiledJsonOf(const TiledPart& map);

} // namespace mattock
