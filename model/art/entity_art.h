#pragma once

#include "model/art/theme.h"
#include "model/map/level.h"

namespace mattock {

/// An entity's frames where it stands among `cells`. A lock, gate or secret in a side wall takes the theme's
/// `KIND/side` if there is one. Decor that looks away from the wall's front takes `decor/TYPE/FACING`, and is
/// out of sight without it.
std::span<const Sprite> framesInPlace(const Theme& theme, const Entity& entity, const Grid<TileId>& cells,
                                      const TileSet& tiles);

} // namespace mattock
