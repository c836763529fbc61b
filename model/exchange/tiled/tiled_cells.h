#pragma once

#include "model/exchange/reading/map_source.h"
#include "model/exchange/tiled/tiled_element.h"

namespace mattock {

/// A tile's number without the flags that flip and turn it.
constexpr std::uint32_t withoutFlips(std::uint32_t number)
{
    return number & 0x0fff'ffffU;
}

enum class Flips { Dropped, Kept };

/// The tile numbers of `block`, which is `layer` itself or one of its chunks, in any encoding. The size is
/// checked first, and then that the data holds just so many cells.
Grid<std::uint32_t> readTiledCells(const MapSource& source, const TiledElement& layer,
                                   const TiledElement& block, Size size, Flips flips = Flips::Dropped);

/// Layers are written as CSV, which every loader reads, unless the map is too large for that.
bool needsPacking(const Grid<std::uint32_t>& numbers);
/// Rows of numbers, without a line break after the last.
void appendCsv(std::string& text, const Grid<std::uint32_t>& numbers);
/// zlib in base64.
std::string packedCells(const Grid<std::uint32_t>& numbers);

} // namespace mattock
