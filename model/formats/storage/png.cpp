#include "model/formats/storage/png.h"

#include <QtEndian>

#include <zlib.h>

namespace mattock {

bool isWholePng(std::string_view bytes)
{
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;
    if (!bytes.starts_with("\x89PNG\r\n\x1a\n")) {
        return false;
    }
    for (std::size_t at = signature; at + framing <= bytes.size();) {
        const std::size_t length = qFromBigEndian<quint32>(&bytes[at]);
        if (length > bytes.size() - at - framing) {
            return false;
        }
        const std::string_view chunk = bytes.substr(at + 4, length + 4);
        const bool isCritical = chunk.front() < 'a';
        if (isCritical
            && crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size())
                   != qFromBigEndian<quint32>(&bytes[at + 8 + length])) {
            return false;
        }
        if (chunk.starts_with("IEND")) {
            return true;
        }
        at += framing + length;
    }
    return false;
}

} // namespace mattock
