#pragma once

#include "model/map/joints/joints.h"
#include "model/problems/problem.h"

namespace mattock {

/// Each lock, gate, secret and one-way passage that does not stand on a door.
Problems findDoorless(const Piece& piece);

/// What is wrong with a piece's locks, gates, secret doors, one-way passages and linked stairs and with what
/// opens them, and whether a level's exit can be reached. It holds for every outcome of the piece's chances.
Problems checkPassage(const Piece& piece, const Joints& joints, const TileSet& tiles);

} // namespace mattock
