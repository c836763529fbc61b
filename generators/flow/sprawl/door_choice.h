#pragma once

#include "generators/flow/layout/building_site.h"

namespace mattock {

/// A shape for each node, and a door at each end of each link, as if every room lay at 0,0.
struct ChosenDoors {
    std::vector<LaidRoom> rooms;
    std::vector<std::array<LaidDoor, 2>> doors;
};

/// The doors go round each room as `rotations` say, and each has a straight way out of its room's bounds.
/// Nothing if some node has no such room.
std::optional<ChosenDoors> chooseDoors(const BuildingSite& site, const Rotations& rotations);

} // namespace mattock
