#pragma once

#include "model/grid/cell_set.h"
#include "model/map/piece.h"
#include "model/project/paint_edit.h"

// Changes to whole areas of a piece: lifting and clearing them, and resizing.

namespace mattock {

/// The cells with all that they hold, in void, and the regions that lie wholly on them.
Map lifted(const Map& map, const CellSet& cells);
/// Takes away all that `lifted` takes up.
PaintEdit clearCells(const Piece& piece, const CellSet& cells);

/// The block of a map that a resize keeps. `anchor` says which part stays put: -1, 0 or 1 in each direction,
/// so that -1,-1 is the top left.
Rect anchoredArea(Size from, Size to, Point anchor);
/// Cut or grown to `area`, with blank cells wherever that reaches past the edges.
Piece resized(Piece piece, Rect area);
/// The smallest block that holds all but void; empty if there is nothing else.
Rect paintedArea(const Map& map);

} // namespace mattock
