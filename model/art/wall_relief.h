#pragma once

#include "model/map/tile_set.h"

#include <array>

namespace mattock {

/// Some of a set's tiles, by `TileId`.
using TileMask = std::array<bool, 256>;

/// How a cell of a wall looks once the wall's top has been lifted off its front face.
///
/// The face takes the lowest cells of the wall itself, so that no floor is ever hidden. A wall that is too
/// thin to spare them stays lower.
struct WallRelief {
    /// Whether the cell is part of a face or touches one. The other fields count only if so.
    bool raised = false;
    bool isFace = false;
    /// Which neighbours are part of the top too. Bit N stands for `eightSteps[N]`.
    unsigned topNeighbours = 0;
    /// Cells down to the foot of the face that it belongs to or stands beside.
    int height = 0;
};

/// `walls` are the tiles that make up the wall, and `lift` is how many cells its top may rise.
WallRelief reliefAt(const Grid<TileId>& tiles, Point cell, const TileMask& walls, int lift);

} // namespace mattock
