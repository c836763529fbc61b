#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/definitions.h"
#include "model/map/level.h"

// The parts that the files of pieces, levels, presets and content have in common.
namespace mattock {

using Legend = std::map<char, TileId>;

/// Reads `rows`, `floors` and `art`.
Map readCells(const JsonNode& node, const Legend& legend);
void writeCells(JsonObject& object, const Map& map, const TileSet& tiles);

/// Reads `min_depth` and `max_depth`.
DepthRange readDepths(const JsonNode& node);

FieldValues readParameters(const JsonNode& node);

/// One of those.
FieldValue readParameter(std::string_view name, const JsonNode& value);

} // namespace mattock
