#pragma once

#include "generators/core/catalogue.h"

namespace mattock {

/// A campaign's levels in playing order. Each seed comes from the campaign's seed and the depth alone, so
/// changing one level leaves the rest as they are. Throws a `Failure` for a depth that no stage serves.
std::vector<LevelOrder> ordersFor(const Campaign& campaign, const Project& project);

/// One level at depth 1 for each seed. Throws a `Failure` if there are more than a pack can hold.
std::vector<LevelOrder> ordersFor(const Preset& preset, SeedRange seeds);

} // namespace mattock
