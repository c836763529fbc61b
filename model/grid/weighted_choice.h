#pragma once

#include "model/grid/rng.h"

namespace mattock {

/// For drawing from one list many times. It draws just what `Rng::pickWeighted` would.
template <class T>
class WeightedChoice {
public:
    /// `items` must outlive it.
    WeightedChoice(const std::vector<T>& items, int T::* weight)
    {
        for (const T& item : items) {
            if (item.*weight > 0) {
                m_ends.push_back((m_ends.empty() ? 0 : m_ends.back()) + item.*weight);
                m_items.push_back(&item);
            }
        }
    }

    /// Null if nothing has weight.
    const T* pick(Rng& rng) const
    {
        if (m_items.empty()) {
            return nullptr;
        }
        const std::uint64_t roll = rng.next() % m_ends.back();
        return m_items[std::ranges::count_if(m_ends, [roll](std::uint64_t end) { return end <= roll; })];
    }

private:
    std::vector<const T*> m_items;
    /// The weight of each item together with all those before it.
    std::vector<std::uint64_t> m_ends;
};

} // namespace mattock
