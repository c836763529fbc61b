#pragma once

#include "model/fields/color.h"
#include "model/pixels/picture.h"

#include <algorithm>

namespace mattock {

/// How a variant differs from the rest of its type: the pixel keeps its brightness, and takes most of its hue
/// from `tint`. Its colours may be multiplied by its alpha or not.
constexpr Pixel dyed(Pixel pixel, Color tint)
{
    const auto [red, green, blue, alpha] = channelsOf(pixel);
    const int brightness = std::max({red, green, blue});
    const int peak = std::max({int{tint.red}, int{tint.green}, int{tint.blue}, 1});
    const auto mixed = [&](int own, int dye) { return (own + (2 * brightness * dye / peak)) / 3; };
    return pixelOf({mixed(red, tint.red), mixed(green, tint.green), mixed(blue, tint.blue), alpha});
}

} // namespace mattock
