#pragma once

#include "model/grid/grid.h"

#include <string>
#include <string_view>

namespace mattock {

/// As 0xAARRGGBB, with colours that are not multiplied by the alpha.
using Pixel = std::uint32_t;
using Picture = Grid<Pixel>;

/// Red, green, blue and alpha.
using PixelChannels = std::array<int, 4>;

constexpr PixelChannels channelsOf(Pixel pixel)
{
    const auto byteAt = [pixel](unsigned shift) { return static_cast<int>((pixel >> shift) & 0xffU); };
    return {byteAt(16), byteAt(8), byteAt(0), byteAt(24)};
}

constexpr Pixel pixelOf(const PixelChannels& channels)
{
    const auto [red, green, blue, alpha] = channels;
    return (static_cast<Pixel>(alpha) << 24U) | (static_cast<Pixel>(red) << 16U)
           | (static_cast<Pixel>(green) << 8U) | static_cast<Pixel>(blue);
}

/// Four bytes to a pixel, in the order of its channels.
std::string rgbaBytesOf(const Picture& picture);

/// Empty if the bytes are not a PNG.
Picture decodePng(std::string_view png);
std::string encodePng(const Picture& picture);

} // namespace mattock
