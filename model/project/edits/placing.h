#pragma once

#include "model/project/edits/stroke.h"

namespace mattock {

/// Where an entity of the designer's own would lie if it were painted with its top left on each of `corners`
/// in turn: on the map, off all others of its kind, and no more often than the piece may hold it.
std::vector<Rect> footprintsFor(const Map& map, const std::vector<Point>& corners, const Entity& ink,
                                Stroke& stroke);

/// Whether entities of this kind are painted with a number that ties them to others.
inline bool hasLinkNumber(const EntityKind& kind)
{
    return isLinked(kind) || kind == kinds::linkedStairs;
}

/// The number that a stroke gives to such ink: its own if it has one that can take more, else that of a
/// counterpart with no partner yet, else a new one.
int linkNumberOfInk(const Entity& ink, const Map& map);

/// `facing`, or the facing next to it if that does not lead through the door at `cell`.
Side facingThrough(const Map& map, Point cell, Side facing);

/// The part of `paintCells` for an entity. The cells are distinct, on the map and in reading order.
PaintEdit placeEntities(const Piece& piece, const std::vector<Point>& cells, const Entity& ink,
                        Stroke& stroke);

} // namespace mattock
