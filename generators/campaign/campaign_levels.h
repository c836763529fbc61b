#pragma once

#include "generators/campaign/level_orders.h"
#include "model/game/content/spawning.h"
#include "model/game/journey/itinerary.h"

namespace mattock {

// Each throws a `Failure` that says what is missing or cannot be made.

/// The depth, terrain and tables that a level's monsters and treasure are drawn with.
Habitat habitatOf(const PlannedLevel& planned);

Level makeLevel(const PlannedLevel& planned, const PreparedProject& prepared, const Watcher& watcher = {});
/// `planned.piece` as a level, with its monsters and treasure drawn.
Level makeHandMadeLevel(const PlannedLevel& planned, const Project& project);
Level makeVillage(const Village& village, const Project& project);

/// Plans every depth and makes the lands. Dungeons are made when they are loaded.
Itinerary itineraryOf(const Campaign& campaign, const Project& project, Difficulty difficulty);
/// Levels that belong to no campaign, played one after another. They go by the name of the first one's
/// preset.
Itinerary itineraryOf(const std::vector<LevelOrder>& orders, const Project& project, Difficulty difficulty);

} // namespace mattock
