// Puts Tiled's JSON into the shape of its XML, so that one reader serves both.

#include "model/exchange/tiled/tiled_document.h"
#include "model/exchange/tiled/tiled_element.h"
#include "model/exchange/tiled/tiled_lists.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

bool isOversized(const JsonNode& layer)
{
    return std::ranges::any_of(std::array{"width", "height"}, [&layer](const char* key) {
        const auto side = layer.find(key);
        return side && side->isNumber() && side->real() > limits::mapSide;
    });
}

void appendAttribute(pugi::xml_node element, const std::string& key, const JsonNode& value)
{
    if (value.isText()) {
        element.append_attribute(key.c_str()) = value.text().c_str();
    } else if (value.isNumber()) {
        element.append_attribute(key.c_str()) = fmt::to_string(value.real()).c_str();
    } else if (value.isFlag()) {
        element.append_attribute(key.c_str()) = value.flag();
    }
}

/// The members of a class state no type.
std::string typeOfValue(const JsonNode& value)
{
    if (value.isObject() || value.isList()) {
        return value.isList() ? "list" : "class";
    }
    if (value.isNumber() || value.isFlag()) {
        return value.isFlag() ? "bool" : "float";
    }
    return "string";
}

void appendNamedValues(pugi::xml_node owner, const JsonNode& values, const std::optional<JsonNode>& types);

void setValue(pugi::xml_node property, const JsonNode& value, const std::optional<JsonNode>& type)
{
    property.append_attribute("type") = (type && type->isText() ? type->text() : typeOfValue(value)).c_str();
    appendAttribute(property, "value", value);
    if (value.isObject()) {
        appendNamedValues(property, value, std::nullopt);
    }
    for (const JsonNode& item : value.isList() ? value.items() : std::vector<JsonNode>{}) {
        const auto wrapped = item.isObject() ? item.find("value") : std::nullopt;
        setValue(property.append_child("item"), wrapped.value_or(item),
                 wrapped ? item.find("type") : std::nullopt);
    }
}

/// The members of a class, and all properties up to Tiled 1.1.
void appendNamedValues(pugi::xml_node owner, const JsonNode& values, const std::optional<JsonNode>& types)
{
    pugi::xml_node list = owner.append_child("properties");
    for (const auto& [name, value] : values.members()) {
        pugi::xml_node property = list.append_child("property");
        property.append_attribute("name") = name.c_str();
        setValue(property, value, types ? types->find(name) : std::nullopt);
    }
}

pugi::xml_node appendJson(pugi::xml_node parent, const JsonNode& node, std::string_view tag);

/// Up to Tiled 1.1, a tileset kept its tiles and their properties apart, each by id.
void appendTilesById(pugi::xml_node element, const JsonNode& tileset)
{
    std::map<std::string, pugi::xml_node> tiles;
    if (const auto listed = tileset.find("tiles"); listed && listed->isObject()) {
        for (const auto& [id, tile] : listed->members()) {
            tiles[id] = appendJson(element, tile, "tile");
        }
    }
    const auto types = tileset.find("tilepropertytypes");
    for (const auto& [id, values] : tileset.membersOf("tileproperties")) {
        tiles[id] = tiles[id].empty() ? element.append_child("tile") : tiles[id];
        appendNamedValues(tiles[id], values, types ? types->find(id) : std::nullopt);
    }
    for (auto& [id, tile] : tiles) {
        tile.append_attribute("id") = id.c_str();
    }
}

void appendJsonList(pugi::xml_node element, const std::string& key, const JsonNode& list)
{
    const auto joined = [&list] { return fmt::to_string(fmt::join(list.wholeNumbers(), ",")); };
    if (key == "data") {
        element.append_child("data").text() = joined().c_str();
        // A list of numbers is one whatever the layer says.
        element.prepend_attribute("encoding") = "csv";
    } else if (key == "wangid") {
        element.append_attribute("wangid") = joined().c_str();
    } else if (key == "polygon" || key == "polyline") {
        std::string points;
        for (const JsonNode& point : list.items()) {
            points += fmt::format("{},{} ", point["x"].real(), point["y"].real());
        }
        element.append_child(key.c_str()).append_attribute("points") = points.c_str();
    } else if (const auto* const known = std::ranges::find(tiledLists, key, &TiledList::key);
               known != tiledLists.end()) {
        for (const JsonNode& item : list.items()) {
            appendJson(element, item, known->tag);
        }
    }
}

void appendMember(pugi::xml_node element, const JsonNode& owner, const std::string& key,
                  const JsonNode& value)
{
    if (value.isList()) {
        appendJsonList(element, key, value);
    } else if (value.isObject() && contains(words("objectgroup object tileset tileoffset"), key)) {
        appendJson(element, value, key);
    } else if (value.isObject() && key == "properties") {
        appendNamedValues(element, value, owner.find("propertytypes"));
    } else if (value.isText() && key == "data") {
        element.append_child("data").text() = value.text().c_str();
    } else if (value.isFlag() && value.flag() && (key == "ellipse" || key == "capsule")) {
        element.append_child(key.c_str());
    } else {
        appendAttribute(element, key, value);
    }
}

pugi::xml_node appendJson(pugi::xml_node parent, const JsonNode& node, std::string_view tag)
{
    pugi::xml_node element = parent.append_child(std::string{tag}.c_str());
    for (const auto& [key, value] : node.members()) {
        if (tag == "property" && key != "name" && key != "propertytype") {
            if (key == "value") {
                setValue(element, value, node.find("type"));
            }
        } else if (key != "data"
                   || !isOversized(node)) { // The reader refuses such a layer by its size alone.
            appendMember(element, node, key, value);
        }
    }
    if (tag == "tileset") {
        appendTilesById(element, node);
    }
    const std::string type = element.attribute("type").value();
    if (tag == "layer" && !type.empty() && type != "tilelayer") {
        element.set_name(type.c_str());
    }
    return element;
}

} // namespace

TiledElement parseTiledJson(const JsonNode& root)
{
    std::string type = root.find("layers") ? "map" : "tileset";
    root.read("type", type);
    const auto document = std::make_shared<TiledDocument>();
    appendJson(document->tree.root(), root, type);
    return TiledElement{document};
}

} // namespace mattock
