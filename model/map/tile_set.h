#pragma once

#include "model/fields/field_value.h"
#include "model/grid/grid.h"
#include "model/unknown_fields.h"

#include <optional>
#include <string>

namespace mattock {

/// A tile's place in its `TileSet`. Every set starts with the tiles that generators place themselves.
enum class TileId : std::uint8_t {
    Void,
    Wall,
    Floor,
    Door,
    CrackedWall,
    Water,
    Grass,
    Desert,
    Mountain,
    Forest
};

inline constexpr std::array terrainTiles{TileId::Grass, TileId::Water, TileId::Desert, TileId::Mountain,
                                         TileId::Forest};

std::vector<std::string> terrainNames();

/// What a cell means.
struct Tile {
    std::string name;
    /// A printable ASCII character, so that a row of cells is a row of bytes.
    char glyph = ' ';
    bool walkable = false;
    bool opaque = true;
    /// Stands for the tile in bitmaps of one pixel a cell.
    Color color;
    /// What each turn that ends on it costs in health.
    int stepDamage = 0;
    /// How many turns it takes to step onto it.
    int stepTurns = 1;
    /// With a radius of 0 it gives no light.
    Glow glow;
    /// Of the designer's fields.
    FieldValues fields;
    UnknownFields unknown;

    bool operator==(const Tile&) const = default;
};

class TileSet {
public:
    /// The built-in tiles alone.
    TileSet();

    bool operator==(const TileSet&) const = default;
    const Tile& operator[](TileId id) const { return m_tiles[static_cast<std::size_t>(id)]; }
    const std::vector<Tile>& all() const { return m_tiles; }
    /// For editing. A tile's place is its id, so removing one changes the ids of those after it.
    std::vector<Tile>& definitions() { return m_tiles; }
    std::vector<TileId> ids() const;

    std::optional<TileId> find(std::string_view name) const;
    std::optional<TileId> findGlyph(char glyph) const;
    /// Adds `tile`, or replaces the one of the same name.
    TileId define(Tile tile);

    Mask walkable(const Grid<TileId>& tiles) const { return maskOf(tiles, &Tile::walkable); }
    Mask opaque(const Grid<TileId>& tiles) const { return maskOf(tiles, &Tile::opaque); }

private:
    Mask maskOf(const Grid<TileId>& tiles, bool Tile::* property) const;

    std::vector<Tile> m_tiles;
};

/// Why `tile` cannot join the set, in place of `replaced` if that is given; empty if it can.
std::string faultOf(const Tile& tile, const TileSet& tiles, std::optional<TileId> replaced);

} // namespace mattock
