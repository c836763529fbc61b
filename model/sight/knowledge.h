#pragma once

#include <cstdint>

namespace mattock {

/// What the player knows of a cell.
enum class Knowledge : std::uint8_t { Unknown, Remembered, Seen };

} // namespace mattock
