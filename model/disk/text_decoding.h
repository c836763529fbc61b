#pragma once

#include <string>
#include <string_view>

namespace mattock {

// Bytes become text here, as they come in. All that lies below sees only UTF-8.

/// A text file as people really save it: UTF-8, UTF-16 or Latin-1, with or without a byte order mark.
std::string asUtf8(std::string_view bytes);
/// The same, with `\n` for any line end.
std::string decodeText(std::string_view bytes);

} // namespace mattock
