#include "widgets/render/tint.h"

#include "model/sight/shown_ambient.h"

#include <cmath>

namespace mattock {

namespace {

/// Themes are drawn in mid tones, so full light shows them brighter than drawn.
constexpr double exposure = 1.3;

MATTOCK_PIXEL_LOOP void multiplyBytes(std::uint8_t* bytes, std::span<const std::byte> factors)
{
    for (std::size_t i = 0; i < factors.size(); ++i) {
        const auto product = static_cast<std::uint16_t>(bytes[i] * static_cast<std::uint8_t>(factors[i]));
        bytes[i] =
            static_cast<std::uint8_t>(std::min<std::int16_t>(255, static_cast<std::int16_t>(product >> 7U)));
    }
}

} // namespace

Tint tintOf(Color color, double strength)
{
    const auto factor = [strength](int channel) {
        return static_cast<std::int16_t>(std::lround(channel * strength * exposure * fullTint / 255));
    };
    return {factor(color.red), factor(color.green), factor(color.blue)};
}

Tint ambientTintOf(Color ambient)
{
    Tint tint = tintOf(ambient, 1);
    for (std::int16_t& factor : tint) {
        factor =
            static_cast<std::int16_t>(std::lround(fullTint * shownAmbient(factor / (fullTint * exposure))));
    }
    return tint;
}

void multiplyPixels(QRgb* pixels, std::span<const QRgb> tints)
{
    multiplyBytes(reinterpret_cast<std::uint8_t*>(pixels), std::as_bytes(tints));
}

} // namespace mattock
