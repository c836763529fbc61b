#include "model/files/saving/deflate.h"

#include <zlib.h>

#include <new>

namespace mattock {

namespace {

/// zlib reads the kind of stream from the size of its window.
std::string deflatedWith(std::string_view bytes, int level, int window, gz_header* header = nullptr)
{
    constexpr int usualMemory = 8;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    if (deflateInit2(&stream, level, Z_DEFLATED, window, usualMemory, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc{};
    }
    if (header != nullptr) {
        deflateSetHeader(&stream, header);
    }
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

} // namespace

std::string deflatedStream(std::string_view bytes, int level)
{
    return deflatedWith(bytes, level, -MAX_WBITS);
}

std::string zlibStream(std::string_view bytes, int level)
{
    return deflatedWith(bytes, level, MAX_WBITS);
}

std::string gzipped(std::string_view bytes)
{
    constexpr int unknownSystem = 255;
    gz_header header{.os = unknownSystem};
    return deflatedWith(bytes, Z_DEFAULT_COMPRESSION, MAX_WBITS + 16, &header);
}

} // namespace mattock
