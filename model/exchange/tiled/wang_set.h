#pragma once

#include "model/art/theme_recipe.h"

#include <array>
#include <string>
#include <vector>

namespace mattock {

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
