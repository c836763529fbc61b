#include "model/collections.h"
#include "model/exchange/tiled/tiled_cells.h"
#include "model/exchange/tiled/tiled_lists.h"
#include "model/exchange/tiled/tiled_part.h"
#include "model/files/json/json_writer.h"
#include "model/files/maps/field_json.h"

#include <algorithm>
#include <map>

namespace mattock {

namespace {

void addJsonCells(JsonObject& object, const Grid<std::uint32_t>& cells)
{
    if (needsPacking(cells)) {
        object.add("encoding", "base64").add("compression", "zlib").add("data", packedCells(cells));
        return;
    }
    std::string list = "[\n";
    appendCsv(list, cells);
    object.add("encoding", "csv").add("data", JsonText::raw(std::move(list) + ']'));
}

/// A point, or a polyline whose one attribute is its points.
void addJsonShape(JsonObject& object, const TiledPart& shape)
{
    JsonList points;
    forEachAmong<Point>(shape.attributes, [&points](Point pixel) {
        points.add(JsonObject{}.add("x", pixel.x).add("y", pixel.y).line());
    });
    object.add(shape.tag, shape.attributes.empty() ? JsonText{true} : points.line());
}

/// For a part that has nothing else.
JsonText attributesOf(const TiledPart& part)
{
    JsonObject object;
    for (const auto& [name, value] : part.attributes) {
        object.add(name, jsonOf(value));
    }
    return object.line();
}

JsonText jsonOf(const TiledPart& part, bool isInLeaf = false)
{
    const bool isLeaf = isInLeaf || part.tag == "object" || part.tag == "tile";
    JsonObject object;
    if (contains(std::array{"map", "layer", "objectgroup", "imagelayer"}, part.tag)) {
        object.add("type", part.tag == "layer" ? "tilelayer" : part.tag);
    }
    for (const auto& [name, value] : part.attributes) {
        object.add(name, jsonOf(value));
    }
    if (!part.cells.empty()) {
        addJsonCells(object, part.cells);
    }
    std::map<std::string_view, JsonList> children;
    if (part.tag == "objectgroup") {
        children.try_emplace("objects");
    }
    for (const auto& [name, value] : part.properties) {
        const TiledPropertyType type = part.typeOf(name, value);
        children["properties"].add(JsonObject{}
                                       .add("name", name)
                                       .add("type", type.type)
                                       .addIf(!type.custom.empty(), "propertytype", type.custom)
                                       .add("value", jsonOf(value))
                                       .line());
    }
    for (const TiledPart& child : part.children) {
        if (part.tag == "object") {
            addJsonShape(object, child);
        } else if (child.tag == "tileoffset") {
            object.add(child.tag, attributesOf(child));
        } else if (child.tag == "animation") {
            object.add(child.tag, JsonList::of(child.children, attributesOf).line());
        } else if (part.tag == "tile") {
            object.add(child.tag, jsonOf(child, true));
        } else {
            children[std::ranges::find(tiledLists, child.tag, &TiledList::tag)->key].add(jsonOf(child));
        }
    }
    for (const auto& [key, list] : children) {
        object.add(key, isLeaf ? list.line() : list.block());
    }
    return isLeaf ? object.line() : object.block();
}

} // namespace

std::string tiledJsonOf(const TiledPart& map)
{
    return jsonOf(map).text() + '\n';
}

} // namespace mattock
