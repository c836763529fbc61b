#pragma once

#include "generators/campaign/level_orders.h"
#include "tests/support/ascii.h"

namespace mattock::test {

/// What a campaign asks of the starter at each depth.
inline std::vector<LevelOrder> ordersIn(const Campaign& campaign)
{
    return transformed(planLevels(campaign, starter(), makeLands(campaign, starter()), Difficulty::Normal),
                       [](const PlannedLevel& planned) { return planned.order; });
}

} // namespace mattock::test
