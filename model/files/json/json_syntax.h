#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

// Both throw a `Failure` with the file and the place, for a slip in the syntax, and as soon as the nesting, a
// list or a layer of cells passes its limit.
namespace mattock {

nlohmann::json parseJsonText(std::string_view text, const std::string& file);
/// Keeps none of the values, and so takes no memory for them.
void checkJsonText(std::string_view text, const std::string& file);

} // namespace mattock
