#pragma once

#include "generators/core/joint_widths.h"
#include "generators/core/prepared_project.h"

namespace mattock {

/// One of a placed room's joints, by its place among those of the room's pose.
struct RoomJoint {
    RoomIndex room = noRoom;
    int joint = 0;

    auto operator<=>(const RoomJoint&) const = default;
};

/// A room on an endless plane; the first one has its corner at 0,0.
struct SnappedRoom {
    Pose pose;
    Point corner;
    /// What it is attached to, if it is not the first; its own joint there; and the cells that the two share.
    RoomJoint parent;
    int entrance = 0;
    Rect door;

    Rect bounds() const { return Rect::at(corner, pose.size()); }
    const Joint& joint(int index) const { return pose.joints()[index]; }
    /// The part of one of its joints that lies in line with `shared`, which is on the plane.
    Joint partAt(int index, Rect shared) const;
};

/// Rooms may share walls and nothing else. Doors are still shut here, so a shared door is a shared wall.
bool collide(const SnappedRoom& a, const SnappedRoom& b);

/// Every way to turn a piece and set it against the joint `at` of `parent`. A door place slides along its
/// partner, and the door goes in the middle of what they share.
std::vector<SnappedRoom> waysToSnap(const PreparedPiece& prepared, const SnappedRoom& parent, RoomJoint at,
                                    const JointWidths& widths);

} // namespace mattock
