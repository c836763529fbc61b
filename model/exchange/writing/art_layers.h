#pragma once

#include "model/exchange/writing/map_writer.h"

#include <cstdint>
#include <vector>

namespace mattock {

/// The sprites that Mattock draws in each cell, bottom layer first. They count from 1, and 0 is none.
std::vector<Grid<std::uint16_t>> artLayersOf(const MapExport& job);

} // namespace mattock
