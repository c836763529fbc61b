#pragma once

#include <string>
#include <string_view>

namespace mattock {

/// A raw deflate stream, with no header or checksum, as a zip archive holds it. `level` is zlib's.
std::string deflatedStream(std::string_view bytes, int level);
std::string zlibStream(std::string_view bytes, int level);
/// Without a date or a system's name, so that the same bytes always give the same file.
std::string gzipped(std::string_view bytes);

} // namespace mattock
