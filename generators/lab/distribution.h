#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace mattock {

/// How often each value of a figure came up. Its size follows the values, not how many were added.
class Distribution {
public:
    /// A value, and the first seed that had it.
    struct Extreme {
        int value = 0;
        std::uint64_t seed = 0;
    };

    /// `value` must not be negative.
    void add(int value, std::uint64_t seed);

    std::uint64_t count() const { return m_count; }
    /// These are all 0 while there are no values.
    double mean() const { return m_count == 0 ? 0 : m_sum / static_cast<double>(m_count); }
    Extreme lowest() const { return m_lowest; }
    Extreme highest() const { return m_highest; }
    /// The lowest value that at least `percent` of all are at or below.
    int percentile(int percent) const;
    /// Both ends included.
    std::uint64_t countBetween(std::int64_t low, std::int64_t high) const;

private:
    /// Small values, which are nearly all, are counted by index; the rest by key.
    std::vector<std::uint64_t> m_small;
    std::map<std::int64_t, std::uint64_t> m_large;
    std::uint64_t m_count = 0;
    double m_sum = 0;
    Extreme m_lowest;
    Extreme m_highest;
};

/// A share from 0 to 1, and the range in which the true one lies with 95% confidence.
struct Rate {
    double share = 0;
    double low = 0;
    double high = 1;
};

/// By Wilson's score interval, which holds up near 0 and 1 and for few tries.
Rate rateOf(std::uint64_t successes, std::uint64_t tries);

} // namespace mattock
