#pragma once

#include "model/grid/cell_set.h"
#include "model/map/piece.h"
#include "model/project/paint_edit.h"

// Changes to whole areas of a piece: lifting and clearing them, and resizing.

namespace mattock {

/// `cells`, and the rest of each large entity that covers some of them. Zones do not count.
CellSet withWholeEntities(const Map& map, const CellSet& cells);

/// The cells, in void, with the entities and regions that lie wholly on them, and the art of the layers that
/// are not locked.
Map lifted(const Map& map, const CellSet& cells);
/// Takes away all that `lifted` takes up.
PaintEdit clearCells(const Piece& piece, const CellSet& cells);

/// The block of a map that a resize keeps. `anchor` says which part stays put: -1, 0 or 1 in each direction,
/// so that -1,-1 is the top left.
Rect anchoredArea(Size from, Size to, Point anchor);
/// Whether an entity is lost when its piece is cut to `area`. A resizable one is only cut to fit.
bool isCutOff(const Entity& entity, const Map& map, Rect area);

/// Cut or grown to `area`, with blank cells wherever that reaches past the edges.
Piece resized(Piece piece, Rect area);
/// The smallest block that holds all sprites, and all but void; empty if there is nothing else.
Rect paintedArea(const Map& map);

} // namespace mattock
