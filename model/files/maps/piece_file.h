#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/piece.h"

namespace mattock {

inline constexpr std::string_view pieceFormat = "mattock-piece";

Piece readPiece(const JsonNode& file, const Definitions& definitions);
std::string writePiece(const Piece& piece, const TileSet& tiles);

/// The codes of those that it allows.
JsonText writeOrientations(const Piece& piece);

} // namespace mattock
