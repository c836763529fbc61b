#include "model/files/maps/map_json.h"

#include "model/files/maps/glyph_rows.h"
#include "model/files/maps/map_art_json.h"

#include <fmt/core.h>

namespace mattock {

Map readCells(const JsonNode& node, const Legend& legend)
{
    std::array<std::optional<TileId>, 256> byGlyph;
    for (const auto& [glyph, tile] : legend) {
        byGlyph.at(static_cast<unsigned char>(glyph)) = tile;
    }
    Map map;
    map.tiles = readRows<TileId>(node["rows"], [&](unsigned char glyph) { return byGlyph[glyph]; });
    map.floors = Grid<FloorStyle>{map.size()};
    if (const auto floors = node.find("floors")) {
        map.floors = readRows<FloorStyle>(*floors, [](char digit) {
            const bool known = digit >= '0' && digit <= '0' + static_cast<int>(FloorStyle::Threshold);
            return known ? std::optional{static_cast<FloorStyle>(digit - '0')} : std::nullopt;
        });
        if (map.floors.size() != map.size()) {
            floors->fail("must have the same size as the rows");
        }
    }
    map.art = readMapArt(node, map.size());
    return map;
}

void writeCells(JsonObject& object, const Map& map, const TileSet& tiles)
{
    object.add("rows", writeRows(map.tiles, [&](TileId id) { return tiles[id].glyph; }));
    if (hasFloorStyles(map)) {
        object.add("floors", writeRows(map.floors, [](FloorStyle style) {
                       return static_cast<char>('0' + static_cast<int>(style));
                   }));
    }
}

DepthRange readDepths(const JsonNode& node)
{
    DepthRange depths;
    node.read("min_depth", depths.min, 1, limits::depth);
    node.read("max_depth", depths.max,
              [&](const JsonNode& max) { return max.number(depths.min, limits::depth); });
    return depths;
}

FieldValue readParameter(std::string_view name, const JsonNode& value)
{
    if (value.isText() || name.ends_with("_seed")) {
        return value.seedText();
    }
    return value.isFlag() ? FieldValue{value.flag()}
                          : FieldValue{value.number(-limits::statistic, limits::statistic)};
}

FieldValues readParameters(const JsonNode& node)
{
    FieldValues values;
    for (const auto& [name, value] : node.membersOf("parameters")) {
        values[name] = readParameter(name, value);
    }
    return values;
}

} // namespace mattock
