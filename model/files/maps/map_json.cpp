#include "model/files/maps/map_json.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// Reads rows of text, all of one length, into a grid.
template <class T, class Decode>
Grid<T> readRows(const JsonNode& node, Decode decode)
{
    const std::vector<JsonNode> rows = node.items();
    const Size size{rows.empty() ? 0 : countOf(rows.front().text()), countOf(rows)};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mapSide) {
        node.fail(fmt::format("make a map of {}×{} cells; each side must be from 1 to {}", size.width,
                              size.height, limits::mapSide));
    }
    Grid<T> grid{size};
    for (int y = 0; y < size.height; ++y) {
        const std::string row = rows[y].text();
        for (int x = 0; x < std::min(size.width, countOf(row)); ++x) {
            const std::optional<T> value = decode(row[x]);
            if (!value) {
                // In UTF-8, the leading ones of a letter's first byte count its bytes.
                const std::string glyph =
                    row.substr(x, std::max(1, std::countl_one(static_cast<std::uint8_t>(row[x]))));
                rows[y].fail(fmt::format("has the unknown glyph '{}' at cell {},{}", glyph, x, y));
            }
            grid[{x, y}] = *value;
        }
        if (countOf(row) != size.width) {
            rows[y].fail(fmt::format("is {} cells long, but the first row is {}", row.size(), size.width));
        }
    }
    return grid;
}

template <class T, class Encode>
JsonText writeRows(const Grid<T>& grid, Encode encode)
{
    JsonList rows;
    std::string row(grid.width(), ' ');
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.cells().subspan(y * row.size(), row.size()), row.begin(), encode);
        rows.add(row);
    }
    return rows.block();
}

} // namespace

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

FieldValues readParameters(const JsonNode& node)
{
    FieldValues values;
    for (const auto& [name, value] : node.membersOf("parameters")) {
        if (value.isText() || name.ends_with("_seed")) {
            values[name] = value.seedText();
        } else if (value.isFlag()) {
            values[name] = value.flag();
        } else {
            values[name] = value.number(-limits::statistic, limits::statistic);
        }
    }
    return values;
}

} // namespace mattock
