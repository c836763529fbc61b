#pragma once

#include "model/problems/problem.h"

#include <string>
#include <string_view>

namespace mattock {

/// To standard output, flushed. Throws a `Failure` if that cannot be written.
void print(std::string_view text);
/// One line to standard error.
void tell(std::string_view line);
/// The same, with a line for each.
void tellAll(const Problems& problems);
/// A problem as a line, marked if it is only a warning.
std::string lineOf(const Problem& problem);

} // namespace mattock
