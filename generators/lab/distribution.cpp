#include "generators/lab/distribution.h"

#include <algorithm>
#include <cmath>

namespace mattock {

void Distribution::add(int value, std::uint64_t seed)
{
    constexpr std::size_t mostSmall = 32'768;
    if (const auto index = static_cast<std::size_t>(value); index < mostSmall) {
        m_small.resize(std::max(m_small.size(), index + 1));
        ++m_small[index];
    } else {
        ++m_large[value];
    }
    if (m_count == 0 || value < m_lowest.value) {
        m_lowest = {value, seed};
    }
    if (m_count == 0 || value > m_highest.value) {
        m_highest = {value, seed};
    }
    ++m_count;
    m_sum += value;
}

int Distribution::percentile(int percent) const
{
    const std::uint64_t wanted = std::max<std::uint64_t>(1, ((m_count * percent) + 99) / 100);
    std::uint64_t seen = 0;
    for (std::size_t value = 0; value < m_small.size(); ++value) {
        seen += m_small[value];
        if (seen >= wanted) {
            return static_cast<int>(value);
        }
    }
    for (const auto& [value, times] : m_large) {
        seen += times;
        if (seen >= wanted) {
            return static_cast<int>(value);
        }
    }
    return 0;
}

std::uint64_t Distribution::countBetween(std::int64_t low, std::int64_t high) const
{
    std::uint64_t total = 0;
    for (std::int64_t value = std::max<std::int64_t>(low, 0); value <= high && value < std::ssize(m_small);
         ++value) {
        total += m_small[value];
    }
    for (auto entry = m_large.lower_bound(low); entry != m_large.end() && entry->first <= high; ++entry) {
        total += entry->second;
    }
    return total;
}

Rate rateOf(std::uint64_t successes, std::uint64_t tries)
{
    if (tries == 0) {
        return {};
    }
    constexpr double z = 1.959964;
    const auto n = static_cast<double>(tries);
    const double share = static_cast<double>(successes) / n;
    const double pull = z * z / n;
    const double centre = (share + (pull / 2)) / (1 + pull);
    const double reach = z * std::sqrt(((share * (1 - share)) + (pull / 4)) / n) / (1 + pull);
    return {share, std::clamp(centre - reach, 0., share), std::clamp(centre + reach, share, 1.)};
}

} // namespace mattock
