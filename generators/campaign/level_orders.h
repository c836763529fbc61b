#pragma once

#include "generators/campaign/lands.h"
#include "generators/catalogue/catalogue.h"

namespace mattock {

/// What a campaign has at one depth.
struct PlannedLevel {
    /// A hand-made level takes only its look, its tables and its seed from this.
    LevelOrder order;
    /// Null unless the level is hand-made.
    PiecePtr piece;
    /// Empty unless it lies under a land's site.
    std::string terrain;
    bool hasWarp = false;
    /// The health and strength of its monsters, in percent.
    int threat = 100;
};

/// The seed comes from the campaign's seed and the depth alone, so changing one level leaves the rest as they
/// are. Throws a `Failure` if nothing serves the depth, or if what does is missing from the project.
PlannedLevel planLevel(const Campaign& campaign, const Project& project, int depth, std::string terrain,
                       Difficulty difficulty);

/// Every depth, in order. `lands` are the campaign's. Throws a `Failure`.
std::vector<PlannedLevel> planLevels(const Campaign& campaign, const Project& project,
                                     const std::vector<MadeLand>& lands, Difficulty difficulty);

/// One level for each seed. Throws a `Failure` if there are more than a pack can hold.
std::vector<LevelOrder> ordersFor(const Preset& preset, SeedRange seeds, int depth = 1);

} // namespace mattock
