#pragma once

#include "model/exchange/objects/properties.h"
#include "model/exchange/tiled/tiled_part.h"
#include "model/files/json/json_reader.h"

#include <pugixml.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mattock {

struct TiledDocument;

/// A part of a Tiled file that has been read, whether that is XML or JSON. Tags are those of the XML, but as
/// in the JSON an element holds its properties, its image and its cells itself.
///
/// It only points into the parsed file, since a large map has over a hundred thousand elements.
class TiledElement {
public:
    /// One with nothing in it.
    TiledElement() = default;
    /// The outermost element.
    explicit TiledElement(const std::shared_ptr<const TiledDocument>& document);

    std::string_view tag() const;
    /// From 1; 0 in JSON.
    int line() const;

    bool has(const char* name) const { return find(name) != nullptr; }
    /// Empty where it is absent.
    std::string text(const char* name) const;
    /// `otherwise` where it is absent or no number.
    double real(const char* name, double otherwise = 0) const;
    /// The same, brought into the range of an `int`.
    int whole(const char* name, int otherwise = 0) const;
    bool flag(const char* name, bool otherwise = false) const;
    /// Tiled 1.9 called it `class`.
    std::string type() const;

    std::vector<TiledElement> children() const;
    std::vector<TiledElement> childrenTagged(std::string_view wanted) const;
    /// The members of a class are named `property.member`. `name[0]`, `name[1]`… are one list, and a list of
    /// unlike things is JSON text. A reference holds the id of an object.
    Properties properties() const;
    /// For those that are fractions, or of an enum or a class.
    TiledPropertyTypes propertyTypes() const;
    /// The ids of the objects that its properties refer to.
    std::vector<std::string> references() const;
    /// A layer's cells, as CSV or base64.
    std::string data() const;

private:
    TiledElement(std::shared_ptr<const TiledDocument> document, pugi::xml_node node);

    pugi::xml_node node() const;
    /// Null where it is absent.
    const char* find(const char* name) const;

    std::shared_ptr<const TiledDocument> m_document;
    pugi::xml_node_struct* m_node = nullptr;
};

/// Tiled writes `#aarrggbb` or `#rrggbb`.
std::optional<Color> colorInTiled(std::string_view text);

/// Reads a map, a tileset or a template in either syntax. Throws a `Failure`.
TiledElement parseTiled(std::string_view bytes, const std::string& file);
/// If `spent` holds the same bytes, they are parsed where they lie, and must outlive the elements.
TiledElement parseTiledXml(std::string_view bytes, const std::string& file, std::span<char> spent = {});
TiledElement parseTiledJson(const JsonNode& root);

} // namespace mattock
