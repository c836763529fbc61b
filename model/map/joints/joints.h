#pragma once

#include "model/map/joints/joint.h"
#include "model/map/piece.h"

namespace mattock {

Sides sidesOf(const std::vector<Joint>& joints);

/// A piece's joints, read from its painted cells and its joint markers. Each list is in reading order.
struct Joints {
    /// Those that all reach each other inside the piece, whatever its chances. Generators use only these.
    std::vector<Joint> usable;
    /// Those that do not reach the usable ones.
    std::vector<Joint> cutOff;
    /// Those that reach them under some outcomes only.
    std::vector<Joint> uncertain;
    /// The lanes of door places that are not offered because a solid thing may be in their way.
    std::vector<Joint> obstructed;
    /// The piece's tiles at their most open, and closed to the outside everywhere but at its joints.
    Grid<TileId> outline;
    /// The walkable cells that the usable joints can lead to; without joints, the largest walkable region.
    /// Floor under and behind solid things is part of it.
    Mask interior;
    /// The piece is a hallway of two doors back to back, with no floor between them.
    bool areBackToBack = false;

    Sides sides() const { return sidesOf(usable); }
    std::vector<Joint> all() const;
};

Joints findJoints(const Piece& piece, const TileSet& tiles);

/// What is left of the interior in one outcome, in which `walkable` cells are open.
Mask interiorWithin(const Joints& joints, const Mask& walkable, PieceKind kind);

inline Joint oriented(Joint joint, Orientation orientation, Size size)
{
    joint.cells = orientedArea(joint.cells, orientation, size);
    joint.side = orientation.apply(joint.side);
    return joint;
}

/// Whether two chunks' openings on facing edges line up: they have one name and share some of their width.
inline bool lineUp(const Joint& one, const Joint& other)
{
    return one.side == opposite(other.side) && one.name == other.name
           && one.offset() < other.offset() + other.width() && other.offset() < one.offset() + one.width();
}

/// "door", "3-wide 'sewer' door".
std::string describeDoor(const Joint& joint);

} // namespace mattock
