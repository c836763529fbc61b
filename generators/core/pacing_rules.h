#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mattock {

/// How many pieces with one tag a level has, and where.
struct PacingRule {
    enum class Zone { Anywhere, First, Last, Stretch };

    std::string tag;
    int least = 0;
    std::optional<int> most;
    Zone zone = Zone::Anywhere;
    /// The stretch of the main path, in percent of its length.
    int from = 0;
    int to = 100;
    /// Never side by side.
    bool apart = false;
    /// As the designer wrote it, for messages.
    std::string text;
};

/// Reads rules separated by `;` or `,`. Each is a tag and then any of `exactly N`, `at least N`, `at most N`,
/// `first`, `last`, `in A-B%` and `apart`. Throws a `Failure` that quotes the rule it cannot read.
std::vector<PacingRule> parsePacing(std::string_view text);

} // namespace mattock
