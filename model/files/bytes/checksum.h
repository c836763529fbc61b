#pragma once

#include <cstdint>
#include <string_view>

namespace mattock {

/// The CRC-32 of PNG and zip files.
std::uint32_t crcOf(std::string_view bytes);

} // namespace mattock
