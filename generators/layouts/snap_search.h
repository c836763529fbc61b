#pragma once

#include "generators/core/pacing.h"
#include "generators/layouts/snapped_room.h"

namespace mattock {

struct SnapSettings {
    int pathRooms = 8;
    int sideRooms = 4;
    bool variety = false;
};

struct SnapResult {
    /// The main path in order, and then the side rooms.
    std::vector<SnappedRoom> rooms;
    /// For someone watching: the rooms as they stood just before each of the first few times it backtracked,
    /// and how many of them it kept.
    std::vector<std::pair<std::vector<SnappedRoom>, int>> deadEnds;
};

/// Snaps rooms door to door, backtracking when stuck. Throws a `Failure` if it finds no way.
SnapResult snapRooms(const Draft& draft, const SnapSettings& settings);

} // namespace mattock
