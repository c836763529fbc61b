#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mattock {

/// A text file as people really save it (UTF-8, UTF-16 or Latin-1, with or without a byte order mark, with
/// any line ends) as UTF-8 with `\n` alone.
std::string decodeText(std::string_view bytes);

/// `text` itself if it is UTF-8, else converted from Latin-1.
std::string asUtf8(std::string_view text);

struct Utf8Letter {
    std::int32_t codePoint = 0;
    std::string_view utf8;
};

/// Empty unless `text` starts with a sound one.
Utf8Letter firstLetterOf(std::string_view text);

} // namespace mattock
