#pragma once

#include <cstdint>
#include <initializer_list>

namespace mattock {

/// The step between the ticks of an axis: the least of 1, 2, 5, 10, 20… that is at least `wanted`.
inline std::int64_t roundStep(double wanted)
{
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) >= wanted) {
                return step;
            }
        }
    }
}

} // namespace mattock
