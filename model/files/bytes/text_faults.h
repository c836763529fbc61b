#pragma once

#include <string>
#include <string_view>

namespace mattock {

/// Throws a `Failure` with the line and the column of `offset` in the file's `text`.
[[noreturn]] void failAt(const std::string& file, std::string_view text, std::size_t offset,
                         std::string message);

/// Throws a `Failure` at the first of git's conflict markers, if there is one.
void rejectMergeConflict(const std::string& file, std::string_view text);

} // namespace mattock
