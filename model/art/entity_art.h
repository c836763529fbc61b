#pragma once

#include "model/art/theme.h"
#include "model/map/level.h"

namespace mattock {

/// An entity's frames where it stands among `cells`. A lock, gate or secret in a side wall takes the theme's
/// `KIND/side` if there is one. Decor that looks away from the wall's front takes `decor/TYPE/FACING`, and is
/// out of sight without it. A kind of the designer's own takes `KIND/FACING`, or else its usual frames.
std::span<const Sprite> framesInPlace(const Theme& theme, const Entity& entity, const Grid<TileId>& cells,
                                      const TileSet& tiles);

/// Those that the theme has for the way that an entity of the designer's own kind faces; often none.
std::span<const Sprite> facingFramesOf(const Theme& theme, const Entity& entity);

} // namespace mattock
