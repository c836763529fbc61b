#include "model/exchange/reading/compression.h"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>

namespace mattock {

namespace {

/// Unpacks until the data ends or fails, or there are more than `most` bytes. True if it has ended.
bool inflateInto(std::string& bytes, std::string_view packed, std::size_t most)
{
    constexpr int eitherHeader = 32;
    constexpr std::size_t firstTry = 1U << 16U;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, MAX_WBITS + eitherHeader);
    while (status == Z_OK && stream.total_out <= most) {
        bytes.resize(std::min(most + 1, std::max<std::size_t>(firstTry, stream.total_out * 4)));
        stream.next_out = reinterpret_cast<Bytef*>(&bytes[stream.total_out]);
        stream.avail_out = static_cast<uInt>(bytes.size() - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

} // namespace

std::optional<std::string> inflated(std::string_view packed, std::size_t most)
{
    std::string bytes;
    const bool isWhole = inflateInto(bytes, packed, most);
    return isWhole && bytes.size() <= most ? std::optional{std::move(bytes)} : std::nullopt;
}

std::string inflatedStart(std::string_view packed, std::size_t count)
{
    std::string bytes;
    inflateInto(bytes, packed, count);
    return bytes.substr(0, count);
}

std::optional<std::string> unpackedZstd(std::string_view packed, std::size_t most)
{
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

} // namespace mattock
