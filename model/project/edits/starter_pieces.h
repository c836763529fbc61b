#pragma once

#include "model/grid/side.h"
#include "model/map/piece.h"

#include <string>

namespace mattock {

/// A small, sound piece to start painting from.
Piece starterPiece(PieceKind kind, std::string name, Size chunkSize = defaultChunkSize);
Piece starterChunk(Sides openings, std::string name, Size size);

} // namespace mattock
