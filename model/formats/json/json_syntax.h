#pragma once

#include <string>
#include <string_view>

// Both throw a `Failure` with the file and the place.
namespace mattock {

/// Holds the nesting, lists and layers of cells to their limits, at a small part of the cost of parsing. The
/// parser itself takes any depth, but copying and writing what it made would overflow the stack.
void checkJsonShape(std::string_view text, const std::string& file);

/// Says in plain words why the parser stopped at `offset`.
[[noreturn]] void explainJsonError(std::string_view text, const std::string& file, std::size_t offset);

} // namespace mattock
