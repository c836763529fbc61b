#pragma once

#include "model/exchange/reading/declarations.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"

namespace mattock {

// No editor can say all that a kind, a field or a tile is, so our maps also carry them as content files spell
// them.

/// An object with `kinds` and `fields`.
JsonText writeDefinitions(const Definitions& definitions);
void readDefinitions(const JsonNode& node, Declarations& declared);

JsonText writeMapTiles(const TileSet& tiles);
Tile readMapTile(const JsonNode& node);

} // namespace mattock
