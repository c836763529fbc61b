#pragma once

#include "model/map/level.h"

// Where the designer's own things stand, and what they keep from the generators.

namespace mattock {

bool suitsFooting(TileId tile, Footing footing, const TileSet& tiles);

/// Whether all of it lies on the map, on the tiles that its kind stands on.
bool hasItsFooting(const Entity& entity, const Grid<TileId>& cells, const TileSet& tiles);

/// "the banner must stand wholly on wall".
std::string describeFooting(const EntityKind& kind);

/// Whether it is in nobody's way, as a rug or a trigger zone is: the start may lie under it.
bool mayCoverOthers(const Entity& entity);

/// The cells that nothing may be dug through for its sake. A zone that reaches over floor holds none.
Rect cellsHeldBy(const Entity& entity, const Mask& walkable);

/// Those of all the designer's own things in the level; an empty mask if it has none.
Mask cellsHeldByOwnThings(const Level& level);

} // namespace mattock
