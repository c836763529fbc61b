#pragma once

#include "generators/core/pacing.h"

namespace mattock {

struct SnapSettings {
    int pathRooms = 8;
    int sideRooms = 4;
    bool variety = false;
};

/// A room on an endless plane; the first one has its corner at 0,0.
struct SnappedRoom {
    Pose pose;
    Point corner;
    /// The room that it is attached to, and the door cell that they share.
    std::optional<RoomIndex> parent;
    Point door;

    Rect bounds() const { return Rect::at(corner, pose.size()); }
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
