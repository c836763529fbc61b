#pragma once

#include "model/project/edits/stroke.h"

namespace mattock {

/// Where an entity of the designer's own would lie if it were painted with its top left on each of `corners`
/// in turn: on the map, off all others of its kind, and no more often than the piece may hold it.
std::vector<Rect> footprintsFor(const Map& map, const std::vector<Point>& corners, const Entity& ink,
                                Stroke& stroke);

/// The part of `paintCells` for an entity. The cells are distinct, on the map and in reading order.
PaintEdit placeEntities(const Piece& piece, const std::vector<Point>& cells, const Entity& ink,
                        Stroke& stroke);

} // namespace mattock
