#pragma once

#include "model/map/level.h"
#include "model/sight/light.h"

#include <span>
#include <vector>

// Which lights a map has. The rules, the picture and every export ask here.

namespace mattock {

/// What an entity gives off. Most give nothing, which is a radius of 0.
inline Glow glowFrom(const Entity& entity)
{
    return entity.kind == kinds::light ? glowOf(entity) : entity.kind->glow;
}

/// One of the designer's kinds shines from the middle of its footprint or, if that is opaque, from the open
/// side.
Light lightOf(const Entity& entity, const Grid<TileId>& cells, const TileSet& tiles);
/// Adds the beds and banks of the glowing tiles that could reach `area`.
void addGroundLights(std::vector<Light>& lights, const Grid<TileId>& cells, const TileSet& tiles, Rect area);

/// The lights of `entities` and of the tiles that could reach `area`.
std::vector<Light> lightsOn(Rect area, std::span<const Entity> entities, const Grid<TileId>& cells,
                            const TileSet& tiles);

inline std::vector<Light> lightsOf(const Level& level)
{
    return lightsOn(level.map.bounds(), level.map.entities, level.map.tiles, level.tileSet);
}

/// For programs that know only lamps: the beds and banks become a few of those, about a radius apart.
std::vector<Light> asPlainLamps(const std::vector<Light>& lights, const Mask& opaque);

} // namespace mattock
