#include "model/files/json/limit_checks.h"

#include "model/files/json/json_syntax.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

namespace {

void checkCountOnMap(std::size_t count, int most, std::string_view things)
{
    if (count > static_cast<std::size_t>(most)) {
        throw Failure{"too-large", fmt::format("the map has more than the limit of {} {}", most, things)};
    }
}

} // namespace

void checkFileSize(std::uint64_t bytes, const std::string& file)
{
    if (bytes > limits::fileBytes) {
        throw Failure::inFile(
            file, fmt::format("the file is larger than the limit of {} MiB", limits::fileBytes >> 20U));
    }
}

void checkUnpackedSize(std::uint64_t bytes, const std::string& file)
{
    if (bytes > limits::unpackedBytes) {
        throw Failure::inFile(file, fmt::format("its parts come to more than the limit of {} GiB, unpacked",
                                                limits::unpackedBytes >> 30U));
    }
}

void checkPieceCount(std::size_t count, const std::string& file)
{
    if (count > limits::pieces) {
        throw Failure::inFile(file, fmt::format("that is more than the limit of {} pieces", limits::pieces));
    }
}

void checkMapSize(Size size, const std::string& file, int line)
{
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mapSide) {
        throw Failure::inFile(file,
                              fmt::format("the map is {}×{} cells; each side must be from 1 to {}",
                                          size.width, size.height, limits::mapSide),
                              line);
    }
}

void requireWithinLimits(std::string_view bytes, const std::string& file)
{
    try {
        checkFileSize(bytes.size(), file);
        // Every JSON file that Mattock writes starts so.
        if (bytes.starts_with("{\n ") || bytes.starts_with("{\"")) {
            checkJsonText(bytes, file);
        }
    } catch (const Failure& failure) {
        throw Failure::inFile(file, "it was not written, since it could not be read again: "
                                        + failure.problem().message);
    }
}

void checkEntityCount(std::size_t count)
{
    checkCountOnMap(count, limits::entities, "entities");
}

void checkChanceCount(std::size_t count)
{
    checkCountOnMap(count, limits::entities, "chance cells");
}

void checkValueCount(std::size_t count)
{
    checkCountOnMap(count, limits::cellValues, "different colours or numbers");
}

} // namespace mattock
