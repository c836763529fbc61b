#include "model/files/bytes/png.h"

#include "model/files/bytes/deflate.h"

#include <png.h>

namespace mattock {

bool isWholePng(std::string_view bytes)
{
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;
    if (!bytes.starts_with("\x89PNG\r\n\x1a\n")) {
        return false;
    }
    const auto numberAt = [bytes](std::size_t at) -> std::uint32_t {
        return png_get_uint_32(reinterpret_cast<png_const_bytep>(&bytes[at]));
    };
    for (std::size_t at = signature; at + framing <= bytes.size();) {
        const std::size_t length = numberAt(at);
        if (length > bytes.size() - at - framing) {
            return false;
        }
        const std::string_view chunk = bytes.substr(at + 4, length + 4);
        const bool isCritical = chunk.front() < 'a';
        if (isCritical && crcOf(chunk) != numberAt(at + 8 + length)) {
            return false;
        }
        if (chunk.starts_with("IEND")) {
            return true;
        }
        at += framing + length;
    }
    return false;
}

Size pixelSizeOf(std::string_view png)
{
    png_image image{.version = PNG_IMAGE_VERSION};
    const bool isPicture = png_image_begin_read_from_memory(&image, png.data(), png.size()) != 0;
    png_image_free(&image);
    return isPicture ? Size{static_cast<int>(image.width), static_cast<int>(image.height)} : Size{};
}

} // namespace mattock
