#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

/// Whether the file has one of `extensions`, which are parted by spaces, in any letter case.
bool isNamed(const MapSource& source, std::string_view extensions);

enum class JsonKind { Ldtk, TiledMap, TiledTileset, UniversalVtt, Ogmo, Watabou, Piece, Level, Other };

JsonKind jsonKindOf(const JsonNode& file);
/// Whether this is a Tiled tileset, in either syntax.
bool isTileset(const MapSource& source);

/// Tells the format from the content, and hands the file to its reader. The name counts only where the
/// content is damaged, so that the error speaks of the right format.
std::vector<FoundMap> readAnyFormat(const MapSource& source);

} // namespace mattock
