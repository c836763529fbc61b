#pragma once

#include "generators/layouts/snap/snap_plan.h"

namespace mattock {

struct SnapResult {
    /// The main path in order, and then the side rooms.
    std::vector<SnappedRoom> rooms;
    /// For someone watching: the rooms as they stood just before each of the first few times it backtracked,
    /// and how many of them it kept.
    std::vector<std::pair<std::vector<SnappedRoom>, int>> deadEnds;
};

/// Snaps rooms door to door. Throws a `Failure` that says what to draw if it finds no way.
///
/// Rooms go down one at a time on an endless plane: the main path, each room at a free door of the one
/// before, and then the side rooms at any free door. A room may overlap others only wall on wall, so an early
/// choice can wall in a later one, and rooms must be taken back. Two searches do that by the rules of one
/// `SnapPlan`. The quick one goes first, and jumps back at random. If it runs out of patience, the thorough
/// one starts afresh and tries every choice in turn, which cramped libraries need.
SnapResult snapRooms(const Draft& draft, const SnapSettings& settings);

} // namespace mattock
