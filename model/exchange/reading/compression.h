#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mattock {

// Both give nothing if the data is damaged, or unpacks to more than `most` bytes.

/// Unpacks zlib or gzip data.
std::optional<std::string> inflated(std::string_view packed, std::size_t most);
std::optional<std::string> unpackedZstd(std::string_view packed, std::size_t most);

/// The first `count` bytes of zlib or gzip data, or as many as there are, to judge it by before unpacking it.
std::string inflatedStart(std::string_view packed, std::size_t count);

} // namespace mattock
