#pragma once

#include "model/fields/color.h"
#include "model/sight/knowledge.h"

#include <QRgb>

#include <algorithm>
#include <array>
#include <span>

/// Has a pixel loop compiled a second time, for the processors that take twice as many pixels at once.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && defined(NDEBUG)
#define MATTOCK_PIXEL_LOOP [[gnu::target_clones("avx2", "default")]]
#else
#define MATTOCK_PIXEL_LOOP
#endif

namespace mattock {

/// A factor for red, green and blue.
using Tint = std::array<std::int16_t, 3>;

/// The factor that leaves a pixel as it was drawn.
inline constexpr std::int16_t fullTint = 128;
inline constexpr Tint memoryTint{30, 34, 50};
/// Whatever the rules say is seen must show, however the picture's own shadows fall.
inline constexpr Tint leastSeenTint{46, 44, 52};

Tint tintOf(Color color, double strength);
/// Dim ambients are lifted so that the layout still reads; daylight shows the art as it was drawn.
Tint ambientTintOf(Color ambient);

/// The factor that brings light which has added up back under twice `fullTint`, given its strongest colour.
inline float compressionAt(std::int16_t strongest)
{
    constexpr float knee = fullTint;
    constexpr float headroom = 125;
    const float peak = std::max(knee, static_cast<float>(strongest));
    const float excess = peak - knee;
    return ((knee * (headroom + excess)) + (excess * headroom)) / ((headroom + excess) * peak);
}

/// A compressed tint in the layout of a pixel, with an alpha that leaves the pixel's own as it is.
constexpr QRgb packedTint(std::int16_t red, std::int16_t green, std::int16_t blue)
{
    return qRgba(red, green, blue, fullTint);
}

/// Multiplies each pixel by its packed tint.
void multiplyPixels(QRgb* pixels, std::span<const QRgb> tints);

} // namespace mattock
