#pragma once

#include "model/files/json/json_reader.h"
#include "model/grid/geometry.h"

namespace mattock {

/// Throws a `Failure` unless a game could draw an art file for a level of `cells`, from a sheet of `pixels`.
void checkArtFile(const JsonNode& file, Size cells, Size pixels);

} // namespace mattock
