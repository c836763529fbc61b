#include "model/formats/json/json_writer.h"
#include "model/formats/tiled/tiled_element.h"

#include <algorithm>
#include <array>

namespace mattock {

namespace {

/// A list in the JSON, and the tag of its items in the XML.
struct ListName {
    std::string_view key;
    std::string_view tag;
};

constexpr std::array<ListName, 11> lists{{{"properties", "property"},
                                          {"tilesets", "tileset"},
                                          {"layers", "layer"},
                                          {"layers", "objectgroup"},
                                          {"objects", "object"},
                                          {"tiles", "tile"},
                                          {"chunks", "chunk"},
                                          {"wangsets", "wangset"},
                                          {"colors", "wangcolor"},
                                          {"wangcolors", "wangcolor"},
                                          {"wangtiles", "wangtile"}}};

TiledElement elementOf(const JsonNode& node, std::string_view tag);

void readList(TiledElement& element, const std::string& key, const JsonNode& list)
{
    if (key == "data" || key == "wangid") {
        element.numbers = list.wholeNumbers();
    } else if (key == "polygon" || key == "polyline") {
        element.add(key);
    } else if (const auto* const known = std::ranges::find(lists, key, &ListName::key);
               known != lists.end()) {
        for (const JsonNode& item : list.items()) {
            element.children.push_back(elementOf(item, known->tag));
        }
    }
}

TiledElement elementOf(const JsonNode& node, std::string_view tag)
{
    TiledElement element{std::string{tag}};
    for (const auto& [key, value] : node.members()) {
        if (value.isList()) {
            readList(element, key, value);
        } else if (value.isObject() && (key == "objectgroup" || key == "object")) {
            element.children.push_back(elementOf(value, key));
        } else if (value.isText() && key == "data") {
            element.data = value.text();
        } else if (value.isText()) {
            element.set(key, value.text());
        } else if (value.isNumber()) {
            element.set(key, FieldValue{value.real()});
        } else if (value.isFlag()) {
            element.set(key, FieldValue{value.flag()});
        }
    }
    if (const std::string type = element.text("type");
        tag == "layer" && !type.empty() && type != "tilelayer") {
        element.tag = type;
    }
    return element;
}

JsonText jsonOf(const TiledElement& element)
{
    JsonObject object;
    if (element.tag == "map" || element.tag == "layer" || element.tag == "objectgroup") {
        object.add("type", element.tag == "layer" ? "tilelayer" : element.tag);
    }
    for (const auto& [name, value] : element.attributes) {
        object.add(name, std::visit([](const auto& held) { return JsonText{held}; }, value));
    }
    if (!element.data.empty()) {
        object.add("data", element.text("encoding") == "csv" ? JsonText::raw("[\n" + element.data + ']')
                                                             : JsonText{element.data});
    }
    const bool isLeaf = element.tag == "object" || element.tag == "tile" || element.tag == "property";
    std::map<std::string_view, JsonList> children;
    for (const TiledElement& child : element.children) {
        children[std::ranges::find(lists, child.tag, &ListName::tag)->key].add(jsonOf(child));
    }
    for (const auto& [key, list] : children) {
        object.add(key, isLeaf ? list.line() : list.block());
    }
    return isLeaf ? object.line() : object.block();
}

} // namespace

TiledElement parseTiledJson(const JsonNode& root)
{
    std::string type = root.find("layers") ? "map" : "tileset";
    root.read("type", type);
    return elementOf(root, type);
}

std::string tiledJsonOf(const TiledElement& map)
{
    return jsonOf(map).text() + '\n';
}

} // namespace mattock
