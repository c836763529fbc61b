#pragma once

#include "model/project/edits/painting.h"

namespace mattock {

/// The part of `paintCells` for a stamp. The cells are distinct, on the map and in reading order.
PaintEdit stampCells(const Piece& piece, const std::vector<Point>& cells, const Stamp& stamp, Stroke& stroke);

} // namespace mattock
