#pragma once

#include "model/game/journey/journey.h"

// What a player needs to know to choose among the sites of a land.
namespace mattock {

/// The dungeons of a land that the hero can go down into, the shallowest first.
std::vector<int> openDungeonsOf(const LandListing& land, const Journey& journey);

/// The resources that the monsters of a dungeon's terrain and depth leave, the most plentiful first. It goes
/// by the content's first table of encounters.
std::vector<std::string> resourcesIn(const DungeonListing& dungeon, const Content& content);

/// "Level 4 is open.", "Levels 2 and 4 to 9 are open."
std::string describeOpenSites(const LandListing& land, const Journey& journey);
/// For a player who stands over it: its terrain, and what can be won there.
std::string describeSite(int dungeon, const Itinerary& itinerary);
/// "level 3", or the name of the land that has to be crossed to get there.
std::string nameOfWayTo(int dungeon, const Itinerary& itinerary);

} // namespace mattock
