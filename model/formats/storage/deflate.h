#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What zip and gzip have in common.
namespace mattock {

/// A raw deflate stream, with no header or checksum. `level` is zlib's, where -1 is its default.
std::string deflatedStream(std::string_view bytes, int level = -1);
std::uint32_t crcOf(std::string_view bytes);

} // namespace mattock
