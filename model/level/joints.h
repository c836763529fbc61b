#pragma once

#include "model/level/piece.h"

namespace mattock {

/// Where a piece can meet another: an opening cell of a chunk, an entry point of a cavern, or an outer door
/// of a room.
struct Joint {
    Point at;
    Side side = Side::Up;

    bool operator==(const Joint&) const = default;
};

/// A piece's joints, read from its painted cells.
struct Joints {
    /// Those that all reach each other inside the piece, whatever its chances. Generators use only these.
    std::vector<Joint> usable;
    /// Those that do not reach the usable ones.
    std::vector<Joint> cutOff;
    /// Those that reach them under some outcomes only.
    std::vector<Joint> uncertain;
    /// The walkable cells that the usable joints can lead to; without joints, the largest walkable region.
    Mask interior;

    Sides sides() const;
    std::vector<Joint> all() const;
};

Joints findJoints(const Piece& piece, const TileSet& tiles);

/// What is left of the interior in one outcome, in which `walkable` cells are open.
Mask interiorWithin(const Joints& joints, const Mask& walkable, PieceKind kind);

inline Joint oriented(Joint joint, Orientation orientation, Size size)
{
    return {orientation.apply(joint.at, size), orientation.apply(joint.side)};
}

/// The void that surrounds a map, as against void that the map encloses.
Mask outsideOf(const Grid<TileId>& tiles);

} // namespace mattock
