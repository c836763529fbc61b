#pragma once

#include "model/art/theme.h"
#include "model/map/definitions.h"
#include "model/map/level.h"

namespace mattock {

/// The sprites to draw in each cell of a level, so that a game needs no autotiler.
std::string writeArt(const Level& level, const Theme& theme, const Definitions& definitions,
                     const std::string& sheetPath);

} // namespace mattock
