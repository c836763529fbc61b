#pragma once

#include "model/grid/cell_set.h"
#include "model/grid/rng.h"
#include "model/map/piece.h"

#include <functional>

namespace mattock {

struct FilledCell {
    Point at;
    TileId tile = TileId::Wall;
};

/// New tiles for the `selection`, in reading order, in the style of the piece round it, with the ways that
/// lead in joined. It leaves out the cells that entities need, and those of the piece's outline. Throws a
/// `Failure` if there is too little to learn from, and `Cancelled` once it `isCancelled`.
std::vector<FilledCell> filledInStyle(const Piece& piece, const TileSet& tiles, const CellSet& selection,
                                      const Rng& rng, const std::function<bool()>& isCancelled);

} // namespace mattock
