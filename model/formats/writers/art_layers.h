#pragma once

#include "model/content/theme.h"
#include "model/level/level.h"

#include <cstdint>
#include <vector>

namespace mattock {

/// The sprites that Mattock draws in each cell, bottom layer first. They count from 1, and 0 is none.
std::vector<Grid<std::uint16_t>> artLayersOf(const Level& level, const Theme& theme);

} // namespace mattock
