#pragma once

#include "generators/layouts/layouts.h"
#include "model/game/journey/itinerary.h"
#include "model/project/project.h"

namespace mattock {

struct MadeLand {
    LandListing listing;
    /// Its exit lies on its last site.
    Level level;
    /// What made its terrain.
    LevelOrder order;
};

/// The maps of the lands that a campaign's depths reach. Each one's seed comes from the campaign's seed and
/// its place in the order. Throws a `Failure` that names the land.
std::vector<MadeLand> makeLands(const Campaign& campaign, const Project& project);

/// The terrain under the site of a depth; empty where no land holds it.
std::string terrainAt(const std::vector<MadeLand>& lands, int depth);

} // namespace mattock
