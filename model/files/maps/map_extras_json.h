#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/definitions.h"
#include "model/map/level.h"

// Chances, rooms, named regions and custom fields, as the files of pieces and levels hold them.

namespace mattock {

/// Reads `fields`. Text becomes a colour where `definitions` has the field as one.
FieldValues readFieldValues(const JsonNode& node, const Definitions& definitions, std::string_view owner);
void writeFieldValues(JsonObject& object, const FieldValues& values);

std::vector<Scattered> readNoScatter(const JsonNode& node);
void writeNoScatter(JsonObject& object, const std::vector<Scattered>& keptOut);

/// Reads `chance`, `chance_from` and `chance_group`.
Odds readOdds(const JsonNode& node);
void writeOdds(JsonObject& object, const Odds& odds);

/// Reads `x` and `y`, which must lie on a map of `size`.
Point readPosition(const JsonNode& node, Size size);
/// Reads `x`, `y`, `width` and `height`, which must lie on a map of `size`.
Rect readBounds(const JsonNode& node, Size size);
void writeBounds(JsonObject& object, Rect bounds);

/// The tile of `tiles` that `node` names.
TileId readTileName(const JsonNode& node, const TileSet& tiles);

/// Reads `outcomes`, `else` and `group`.
Chance readChance(const JsonNode& node, const TileSet& tiles);
JsonText writeOutcomes(const Chance& chance, const TileSet& tiles);

/// Reads `chances` into a map that has its cells.
void readChances(const JsonNode& node, const TileSet& tiles, Map& map);
void writeChances(JsonObject& object, const Map& map, const TileSet& tiles);

/// Reads `regions`.
std::vector<NamedRegion> readRegions(const JsonNode& node, Size size, const Definitions& definitions);
void writeRegions(JsonObject& object, const std::vector<NamedRegion>& regions);

/// Reads all of a room but its bounds. An `inside` that lies outside those is passed over.
Room readRoom(const JsonNode& node, Rect bounds, const Definitions& definitions);

/// Reads `links`, for a level that has its cells and rooms.
std::vector<Link> readLinks(const JsonNode& node, const Level& level);
JsonList writeLinks(const std::vector<Link>& links);

/// The same for `joints`.
std::vector<UsedJoint> readJoints(const JsonNode& node, const Level& level, const Definitions& definitions);
JsonList writeJoints(const std::vector<UsedJoint>& joints);

/// Reads `[x, y]`, which must lie on a map of `size`.
Point readCell(const JsonNode& node, Size size);

} // namespace mattock
