#pragma once

#include "model/formats/theme_sheet.h"

#include <array>

namespace mattock {

/// Puts a theme together from a designer's sheet. Throws a `Failure` if the sheet is not a picture.
Theme cookTheme(ThemeRecipe recipe);

/// The recipe that gives `theme`, with any later changes to its name, background and entities. A theme that
/// has none gives one without a sheet of its own.
ThemeRecipe recipeOf(const Theme& theme);

/// A recipe with nothing picked yet, that takes all else from `lender`.
ThemeRecipe newRecipe(const std::string& name, const Theme& lender, const std::string& fileName,
                      std::string png);

/// A Wang set of Tiled's, with one of its colours chosen as the wall.
struct WangSet {
    enum class Kind { Corner, Edge, Mixed };

    struct Tile {
        /// Its number in the tile set's picture.
        int id = 0;
        /// Where it has the wall's colour, clockwise from the top, as in a `wangid`.
        std::array<bool, 8> wall{};
    };

    Kind kind = Kind::Mixed;
    /// The name and the bytes of the tile set's PNG file.
    std::string fileName;
    std::string png;
    SheetGrid grid;
    std::vector<Tile> tiles;
};

/// A theme whose walls are the set's. Its floor is the set's tiles without any wall, if there are some, and
/// `lender` supplies the rest. Throws a `Failure` if the picture cannot be read or no tile has the wall's
/// colour.
Theme themeFromWangSet(const std::string& name, const WangSet& set, const Theme& lender);

} // namespace mattock
