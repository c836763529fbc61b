#pragma once

#include "model/art/theme.h"
#include "model/art/theme_set.h"
#include "model/map/level.h"

namespace mattock {

/// An entity's frames where it stands among `cells`. A lock, gate or secret in a side wall takes the theme's
/// `KIND/side` if there is one. Decor that looks away from the wall's front takes `decor/TYPE/FACING`, and is
/// out of sight without it. A kind of the designer's own takes `KIND/FACING`, or else its usual frames.
std::span<const Sprite> framesInPlace(const Theme& theme, const Entity& entity, const Grid<TileId>& cells,
                                      const TileSet& tiles);

/// Those that the theme has for the way that an entity of the designer's own kind faces; often none.
std::span<const Sprite> facingFramesOf(const Theme& theme, const Entity& entity);

/// The theme that draws an entity on a map: that of its cell, unless only the level's has a sprite for it.
const Theme& themeOf(const Entity& entity, const MapArt& art, const ThemeSet& themes);

/// The sprites of a prop, where they lie on its map.
struct PropPicture {
    Grid<Sprite> cells;
    Point corner;
};

/// Whether a theme has a picture for its kind. It is then a part of its map's art, and has no frames.
bool isProp(const Entity& entity, const ThemeSet& themes);

/// Its picture stands in the middle of its lowest row, and so may rise above the cells that it covers. The
/// picture comes from its cell's theme, or else from any. One for east or west serves mirrored for the other,
/// and an oblong prop that lies crosswise turns its usual picture if it has no better.
std::optional<PropPicture> propPictureOf(const Entity& entity, const MapArt& art, const ThemeSet& themes);

} // namespace mattock
