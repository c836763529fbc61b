#pragma once

#include "model/art/cell_stacks.h"
#include "model/map/definitions.h"
#include "model/map/level.h"

namespace mattock {

/// Where in a pack the two sheets lie of which an art file names one.
struct ArtSheetPaths {
    /// The main sheet of the level's theme, flattened.
    std::string ofTheme;
    std::string ofLevel;
};

struct ArtFile {
    std::string text;
    /// The sprites of the level's own sheet, which the caller has to draw. Empty if the theme's serves.
    std::vector<DrawnSprite> sheet;
    int columns = 0;
    int spriteSize = 0;
};

/// The sprites to draw in each cell of a level, so that a game needs no autotiler. They all lie upright in
/// one sheet. Throws a `Failure` if the level's art is not whole.
ArtFile writeArt(const Level& level, const ThemeSet& themes, const Definitions& definitions,
                 const ArtSheetPaths& paths);

} // namespace mattock
