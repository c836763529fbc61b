#pragma once

#include "model/grid/side.h"
#include "model/level/piece.h"

#include <string>

namespace mattock {

/// A small, sound piece to start painting from.
Piece starterPiece(PieceKind kind, std::string name);
Piece starterChunk(Sides openings, std::string name);

} // namespace mattock
