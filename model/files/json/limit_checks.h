#pragma once

#include "model/grid/geometry.h"

#include <cstddef>
#include <cstdint>
#include <string>

namespace mattock {

// Each throws a `Failure` once its count is past the one in `model/limits.h`. Readers call them as they go,
// so that they stop at the limit and not at the end of the file. Those that take no file leave it to the
// caller to name one.

void checkFileSize(std::uint64_t bytes, const std::string& file);
void checkUnpackedSize(std::uint64_t bytes, const std::string& file);
void checkPieceCount(std::size_t count, const std::string& file);
/// An empty map is refused too.
void checkMapSize(Size size, const std::string& file, int line = 0);

/// For a file of Mattock's making, before it is written: a reader would refuse it if it is too large or, as
/// JSON, has too long a list.
void requireWithinLimits(std::string_view bytes, const std::string& file);

void checkEntityCount(std::size_t count);
void checkChanceCount(std::size_t count);
/// Of the different colours or numbers in one map.
void checkValueCount(std::size_t count);

} // namespace mattock
