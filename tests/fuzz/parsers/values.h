#pragma once

#include <string_view>
#include <vector>

namespace mattock::fuzz {

/// The quoted texts, with their quotes, and the numbers and flags outside them. The keys of JSON are left
/// out.
std::vector<std::string_view> valuesIn(std::string_view text);

} // namespace mattock::fuzz
