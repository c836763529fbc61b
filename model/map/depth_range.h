#pragma once

#include <optional>

namespace mattock {

/// The depths at which something may appear, both ends included.
struct DepthRange {
    int min = 1;
    std::optional<int> max;

    bool operator==(const DepthRange&) const = default;

    bool contains(int depth) const { return depth >= min && depth <= max.value_or(depth); }
};

} // namespace mattock
