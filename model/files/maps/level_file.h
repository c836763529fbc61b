#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/definitions.h"
#include "model/map/level.h"

namespace mattock {

inline constexpr std::string_view levelFormat = "mattock-level";

/// The level's own legend says what its tiles do; `definitions` only adds the tiles and types that it leaves
/// out.
Level readLevel(const JsonNode& file, const Definitions& definitions);
JsonObject writeLevel(const Level& level);

} // namespace mattock
