#pragma once

#include "model/limits.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mattock {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Color&) const = default;

    /// Reads `#rrggbb`, in either letter case.
    static std::optional<Color> parse(std::string_view text);
    std::string text() const;
};

/// What a light gives off.
struct Glow {
    int radius = 0;
    Color color{255, 255, 255};
    /// In percent.
    int intensity = 100;
    /// How far the picture's brightness wavers, in percent. The rules ignore it.
    int flicker = 0;

    bool operator==(const Glow&) const = default;
};

/// A light whose radius is out of range casts nothing, and checks report it.
constexpr bool shines(const Glow& glow)
{
    return glow.radius >= 1 && glow.radius <= limits::lightRadius;
}

} // namespace mattock
