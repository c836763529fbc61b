#pragma once

#include "model/project/project.h"

namespace mattock::test {

/// A dressing called `sample`, from the JSON of its rules without their brackets. Its sprites come from the
/// sheet `trim` of the theme `plain`.
Dressing dressingOf(const std::string& rules);

/// `piece` with a layer `ground` in which each cell but the void has the sprite of its own column and row,
/// from a sheet of the piece's name. It hides the derived art.
Piece withCellArt(Piece piece);

/// The fixed pieces, of which those tagged `vault`, `shop` or `wet` have cell art; the sample kinds, and an
/// `arch` that is partly solid; a second theme, `garden`; and a dressing `sample` with every sort of rule.
/// The catalogue of hashes depends on it.
Project dressedProject();

} // namespace mattock::test
