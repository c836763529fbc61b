#include "model/fields/color.h"

#include <fmt/core.h>

#include <charconv>

namespace mattock {

std::optional<Color> Color::parse(std::string_view text)
{
    if (text.size() != 7 || text.front() != '#') {
        return std::nullopt;
    }
    unsigned value = 0;
    const char* last = std::to_address(text.end());
    if (std::from_chars(&text[1], last, value, 16).ptr != last) {
        return std::nullopt;
    }
    return Color{static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
                 static_cast<std::uint8_t>(value)};
}

std::string Color::text() const
{
    return fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
}

} // namespace mattock
