#pragma once

#include "model/formats/json/json_reader.h"
#include "model/formats/maps/properties.h"
#include "model/level/field_value.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mattock {

/// A part of a Tiled file, whether that is XML or JSON. Tags are those of the XML, but as in the JSON an
/// element holds its properties, its image and its cells itself.
struct TiledElement {
    std::string tag;
    std::vector<std::pair<std::string, FieldValue>> attributes;
    std::vector<TiledElement> children;
    /// A layer's cells, as CSV or base64, or else as a list.
    std::string data;
    std::vector<std::uint32_t> numbers;
    /// From 1; 0 in JSON.
    int line = 0;

    /// Null where it is absent.
    const FieldValue* find(std::string_view name) const;
    std::string text(std::string_view name) const;
    /// `otherwise` where it is absent or no number.
    double real(std::string_view name, double otherwise = 0) const;
    /// The same, brought into the range of an `int`.
    int whole(std::string_view name, int otherwise = 0) const;
    /// Tiled 1.9 called it `class`.
    std::string type() const;
    std::vector<const TiledElement*> childrenTagged(std::string_view wanted) const;
    Properties properties() const;

    TiledElement& set(std::string name, FieldValue value);
    TiledElement& set(std::string name, int number)
    {
        return set(std::move(name), FieldValue{static_cast<double>(number)});
    }
    TiledElement& add(std::string childTag)
    {
        return children.emplace_back(TiledElement{std::move(childTag)});
    }
    void addProperties(const Properties& values);
};

/// Reads a map, a tileset or a template in either syntax. Throws a `Failure`.
TiledElement parseTiled(std::string_view bytes, const std::string& file);
TiledElement parseTiledXml(std::string_view bytes, const std::string& file);
TiledElement parseTiledJson(const JsonNode& root);

std::string tiledXmlOf(const TiledElement& map);
std::string tiledJsonOf(const TiledElement& map);

} // namespace mattock
