#pragma once

#include "model/art/theme_set.h"
#include "model/problems/problem.h"

namespace mattock {

/// An error for each of a theme's pictures that is missing or damaged, and for each sheet that no longer
/// reaches as far as the theme's sprites; a warning for one that has changed its size.
Problems checkSheets(const Theme& theme);

/// An error for each theme and sheet that the art needs and that is not there, and for each sheet that no
/// longer reaches as far as what was painted from it. Each names the first cell that it concerns.
Problems checkArt(const MapArt& art, const ThemeSet& themes);

/// The same for a picture that lies on no map. Its sprites count `sheets`.
Problems checkSprites(const Grid<Sprite>& picture, const std::vector<SheetName>& sheets,
                      const ThemeList& themes);

/// Throws the first error that would leave a hole in a picture of the map.
void requireWholeArt(const MapArt& art, const ThemeSet& themes);
/// Also for the pictures of its props, which may come from any theme.
void requireWholeArt(const Map& map, const ThemeSet& themes);

} // namespace mattock
