#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/map_art.h"

namespace mattock {

/// Whether a piece or level has an `art` of Mattock's. Version 1 kept a field of that name as its user's own.
bool hasMapArt(const JsonNode& file);

/// Reads `art`, of a map of `size`.
MapArt readMapArt(const JsonNode& file, Size size);
void writeMapArt(JsonObject& file, const MapArt& art);

} // namespace mattock
