#pragma once

#include "generators/layouts/snap_plan.h"

namespace mattock {

struct SnapResult {
    /// The main path in order, and then the side rooms.
    std::vector<SnappedRoom> rooms;
    /// For someone watching: the rooms as they stood just before each of the first few times it backtracked,
    /// and how many of them it kept.
    std::vector<std::pair<std::vector<SnappedRoom>, int>> deadEnds;
};

/// Snaps rooms door to door. Throws a `Failure` that says what to draw if it finds no way.
SnapResult snapRooms(const Draft& draft, const SnapSettings& settings);

} // namespace mattock
