#pragma once

#include "model/exchange/writing/map_writer.h"

namespace mattock {

/// The most pixels to a cell that a picture can be asked for.
inline constexpr int largestCellSize = 256;

// The formats that hold a picture of the level.
WrittenMap writePng(const MapExport& job);
WrittenMap writeUniversalVtt(const MapExport& job);

/// A PNG of the level's light, for `MapExport::lightPicture`. The art times this is the lit picture, except
/// that it cannot brighten: light that is stronger than full keeps its hue, at full strength.
std::string lightPictureOf(const MapExport& job);

} // namespace mattock
