#pragma once

#include "model/map/definitions.h"

#include <algorithm>

namespace mattock {

inline constexpr int mostStepTurns = 10;

inline bool hurts(const Tile& tile)
{
    return tile.stepDamage > 0;
}

inline bool hurtsOrSlows(const Tile& tile)
{
    return hurts(tile) || tile.stepTurns > 1;
}

inline bool anyHurts(const TileSet& tiles)
{
    return std::ranges::any_of(tiles.all(), hurts);
}

inline bool anyHurtsOrSlows(const TileSet& tiles)
{
    return std::ranges::any_of(tiles.all(), hurtsOrSlows);
}

/// The tiles as a level holds them: each has the default of every field that it leaves out.
inline TileSet tilesForLevel(const Definitions& definitions)
{
    TileSet tiles = definitions.tiles;
    for (const CustomField& field : definitions.fields) {
        if (field.hasDefault() && field.belongsTo(owners::tile)) {
            for (Tile& tile : tiles.definitions()) {
                tile.fields.try_emplace(field.name, field.defaultValue);
            }
        }
    }
    return tiles;
}

} // namespace mattock
