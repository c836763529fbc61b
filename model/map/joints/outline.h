#pragma once

#include "model/map/joints/joint.h"
#include "model/map/piece.h"

namespace mattock {

/// How a piece meets the outside.
struct Outline {
    /// With every chance at its most open, and wall wherever floor would meet void other than at a joint.
    Grid<TileId> tiles;
    /// The painted ways out, each one cell wide.
    std::vector<Joint> lanes;
};

/// A level has no ways out, and keeps its void.
Outline outlineOf(const Piece& piece, const TileSet& tiles);

/// Whether a door has the outside straight ahead and floor behind it.
bool hasOuterDoor(const Grid<TileId>& cells, const TileSet& tiles);

/// The void that surrounds a map, as against void that the map encloses.
Mask outsideOf(const Grid<TileId>& tiles);

/// What a door may be dug through, and two rooms may share.
constexpr bool isPlainWall(TileId tile)
{
    return tile == TileId::Wall || tile == TileId::CrackedWall;
}

} // namespace mattock
