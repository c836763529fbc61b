#pragma once

#include <cmath>

namespace mattock {

/// The pixels to a cell nearest `wanted` that are a whole multiple of the art's, or a whole part.
inline double sharpScaleNear(double wanted, int spriteSize)
{
    const double times = wanted / spriteSize;
    return times >= 1 ? std::round(times) * spriteSize : std::floor(spriteSize / std::round(1 / times));
}

} // namespace mattock
