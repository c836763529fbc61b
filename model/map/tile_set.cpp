#include "model/map/tile_set.h"

#include "model/collections.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

namespace mattock {

std::vector<std::string> terrainNames()
{
    const TileSet builtIn;
    return transformed(terrainTiles, [&](TileId id) { return builtIn[id].name; });
}

TileSet::TileSet()
    : m_tiles{
          {"void", ' ', false, true, {255, 0, 255}},        {"wall", '#', false, true, {0, 0, 0}},
          {"floor", '.', true, false, {255, 255, 255}},     {"door", '+', true, true, {160, 96, 32}},
          {"cracked-wall", '&', false, true, {96, 64, 48}}, {"water", '~', true, false, {32, 96, 255}},
          {"grass", ',', true, false, {96, 200, 64}},       {"desert", '_', true, false, {240, 208, 96}},
          {"mountain", '^', true, false, {128, 128, 160}},  {"forest", 'T', true, false, {0, 112, 48}},
      }
{
}

std::vector<TileId> TileSet::ids() const
{
    return transformed(m_tiles,
                       [this](const Tile& tile) { return static_cast<TileId>(&tile - m_tiles.data()); });
}

std::optional<TileId> TileSet::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_tiles, name, &Tile::name);
    return found == m_tiles.end() ? std::nullopt
                                  : std::optional{static_cast<TileId>(found - m_tiles.begin())};
}

std::optional<TileId> TileSet::findGlyph(char glyph) const
{
    const auto found = std::ranges::find(m_tiles, glyph, &Tile::glyph);
    return found == m_tiles.end() ? std::nullopt : find(found->name);
}

TileId TileSet::define(Tile tile)
{
    if (const auto id = find(tile.name)) {
        m_tiles[static_cast<std::size_t>(*id)] = std::move(tile);
        return *id;
    }
    if (m_tiles.size() == limits::tiles) {
        throw Failure{"too-many-tiles",
                      fmt::format("there are more than {} tiles; remove some", limits::tiles)};
    }
    m_tiles.push_back(std::move(tile));
    return static_cast<TileId>(m_tiles.size() - 1);
}

std::string faultOf(const Tile& tile, const TileSet& tiles, std::optional<TileId> replaced)
{
    if (const auto other = tiles.findGlyph(tile.glyph); other && other != replaced) {
        return fmt::format("has the glyph '{}', which {} has already", tile.glyph, tiles[*other].name);
    }
    const TileSet builtIn;
    if (const auto id = builtIn.find(tile.name); id && builtIn[*id].walkable != tile.walkable) {
        return fmt::format("changes whether {} is walkable, which generators rely on; add a new tile instead",
                           tile.name);
    }
    return {};
}

Mask TileSet::maskOf(const Grid<TileId>& tiles, bool Tile::* property) const
{
    // Tiles that behave alike lie together, and testing a range of ids is much quicker than a look-up.
    Mask mask{tiles.size()};
    const std::span ids = tiles.cells();
    const std::span flags = mask.cells();
    auto first = std::ranges::find(m_tiles, true, property);
    while (first != m_tiles.end()) {
        const auto end = std::ranges::find(first, m_tiles.end(), false, property);
        const auto lowest = static_cast<std::uint8_t>(first - m_tiles.begin());
        const auto spread = static_cast<std::uint8_t>(end - first - 1);
        for (std::size_t cell = 0; cell < ids.size(); ++cell) {
            const std::uint8_t offset = static_cast<std::uint8_t>(ids[cell]) - lowest;
            flags[cell].value |= static_cast<std::uint8_t>(offset <= spread);
        }
        first = std::ranges::find(end, m_tiles.end(), true, property);
    }
    return mask;
}

} // namespace mattock
