#pragma once

#include <string_view>

namespace mattock {

/// The pass that names a kind and a type of the content.
inline constexpr std::string_view scatterPassId = "scatter";
inline constexpr std::string_view kindParameter = "kind";
inline constexpr std::string_view typeParameter = "type";
/// Every game has it.
inline constexpr std::string_view usualScatteredKind = "light";

} // namespace mattock
