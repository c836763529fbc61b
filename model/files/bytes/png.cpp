#include "model/files/bytes/png.h"

#include "model/files/bytes/checksum.h"

#include <boost/endian/conversion.hpp>

namespace mattock {

namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

std::uint32_t pngNumberAt(std::string_view bytes, std::size_t at)
{
    return boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(&bytes[at]));
}

} // namespace

bool isWholePng(std::string_view bytes)
{
    constexpr std::size_t framing = 12;
    if (!bytes.starts_with(pngSignature)) {
        return false;
    }
    for (std::size_t at = pngSignature.size(); at + framing <= bytes.size();) {
        const std::size_t length = pngNumberAt(bytes, at);
        if (length > bytes.size() - at - framing) {
            return false;
        }
        const std::string_view chunk = bytes.substr(at + 4, length + 4);
        const bool isCritical = chunk.front() < 'a';
        if (isCritical && crcOf(chunk) != pngNumberAt(bytes, at + 8 + length)) {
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
    constexpr std::size_t header = 12;
    // As libpng has it.
    constexpr std::uint32_t longestSide = 1'000'000;
    if (!png.starts_with(pngSignature) || png.size() < header + 12 || png.substr(header, 4) != "IHDR") {
        return {};
    }
    const std::uint32_t width = pngNumberAt(png, header + 4);
    const std::uint32_t height = pngNumberAt(png, header + 8);
    return std::max(width, height) > longestSide ? Size{}
                                                 : Size{static_cast<int>(width), static_cast<int>(height)};
}

} // namespace mattock
