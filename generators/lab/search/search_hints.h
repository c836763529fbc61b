#pragma once

#include "model/project/project.h"

namespace mattock {

// Help for someone who is typing a search.

/// The one of `names` that `typed` most likely means, if any is near.
std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& names);

/// What could be meant by the word or name that ends at the cursor.
struct Completions {
    /// Each choice replaces the search from this byte to the cursor.
    std::size_t from = 0;
    std::vector<std::string> choices;
};

Completions completionsFor(std::string_view beforeCursor, const Project& project, bool withBot);

} // namespace mattock
