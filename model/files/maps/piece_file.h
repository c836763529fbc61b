#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/piece.h"

namespace mattock {

inline constexpr std::string_view pieceFormat = "mattock-piece";

Piece readPiece(const JsonNode& file, const Definitions& definitions);
std::string writePiece(const Piece& piece, const TileSet& tiles);

/// Reads `kind`, `tags`, `weight` and the depths, which other tools' maps hold under the same names.
Piece readPieceSettings(const JsonNode& node);
/// Writes those, with the name and the orientations.
void writePieceSettings(JsonObject& object, const Piece& piece);
/// The codes of those that it allows.
JsonText writeOrientations(const Piece& piece);

} // namespace mattock
