#include "generators/core/kind_caps.h"

#include "model/map/checks/kind_check.h"

#include <algorithm>

namespace mattock {

void CapTally::add(const PreparedPiece& prepared)
{
    for (const auto& [kind, count] : prepared.cappedKinds) {
        m_counts[kind] += count;
    }
}

bool CapTally::isAgainst(const PreparedPiece& prepared) const
{
    return std::ranges::any_of(prepared.cappedKinds, [this](const auto& held) {
        const auto known = m_counts.find(held.first);
        const int total = held.second + (known != m_counts.end() ? known->second : 0);
        return m_isSparing || total > held.first->mostInLevel.value_or(total);
    });
}

void requireWithinCaps(const Draft& draft)
{
    if (const std::vector<const Entity*> over = firstOverLevelLimit(draft.level.map); !over.empty()) {
        const Entity& entity = *over.front();
        throw Misplaced{
            draft.problemWith(entity, std::string{overCapRule},
                              describeLevelLimit(entity.kind)
                                  + ", and every layout that was tried had more; draw pieces without "
                                    "it, or raise its max_per_level")};
    }
}

} // namespace mattock
