#pragma once

#include "model/content/content.h"
#include "model/formats/json/json_reader.h"
#include "model/formats/json/json_writer.h"
#include "model/level/level.h"

// The parts that the files of pieces, levels, presets and content have in common.
namespace mattock {

using Legend = std::map<char, TileId>;

/// Reads `rows` and `floors`.
Map readCells(const JsonNode& node, const Legend& legend);
void writeCells(JsonObject& object, const Map& map, const TileSet& tiles);

/// A light or decor takes what it leaves out from its type in `content`.
Entity readEntity(const JsonNode& node, Rect bounds, const Content& content);
JsonText writeEntity(const Entity& entity);

/// Reads `min_depth` and `max_depth`.
DepthRange readDepths(const JsonNode& node);

FieldValues readParameters(const JsonNode& node);

} // namespace mattock
