#pragma once

#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>

namespace mattock {

/// Which of `count` frames shows at a time. Without `milliseconds` for each, three are shown a second.
inline int frameNumberAt(int count, std::span<const int> milliseconds, double seconds)
{
    constexpr double framesPerSecond = 3;
    const double whole = std::accumulate(milliseconds.begin(), milliseconds.end(), 0.0);
    if (whole == 0) {
        return static_cast<int>(static_cast<std::int64_t>(seconds * framesPerSecond) % count);
    }
    int frame = 0;
    for (auto left = static_cast<std::int64_t>(std::fmod(seconds * 1000, whole));
         left >= milliseconds[frame];) {
        left -= milliseconds[frame++];
    }
    return frame;
}

} // namespace mattock
