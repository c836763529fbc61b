#include "model/formats/storage/deflate.h"

#include <QByteArray>

#include <zlib.h>

namespace mattock {

std::string deflatedStream(std::string_view bytes, int level)
{
    if (bytes.empty()) {
        // Qt makes no stream of nothing.
        return {"\x03\x00", 2};
    }
    // Qt puts a length and a zlib header before the raw stream, and a checksum after it.
    constexpr qsizetype header = 6;
    constexpr qsizetype trailer = 4;
    const auto* data = reinterpret_cast<const uchar*>(bytes.data());
    return qCompress(data, std::ssize(bytes), level).sliced(header).chopped(trailer).toStdString();
}

std::uint32_t crcOf(std::string_view bytes)
{
    const auto* data = reinterpret_cast<const uchar*>(bytes.data());
    return static_cast<std::uint32_t>(crc32_z(0, data, bytes.size()));
}

} // namespace mattock
