#pragma once

#include "model/grid/geometry.h"

#include <string_view>

namespace mattock {

/// Whether a PNG's chunks run to its end mark, with the right checksum on each that cannot be skipped.
/// libpng would find the same faults, but would print its own complaint before ours.
bool isWholePng(std::string_view bytes);

/// From the header of a PNG file; nothing by nothing if it is not one.
Size pixelSizeOf(std::string_view png);

} // namespace mattock
