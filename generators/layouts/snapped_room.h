#pragma once

#include "generators/core/stock.h"

namespace mattock {

/// A room on an endless plane; the first one has its corner at 0,0.
struct SnappedRoom {
    Pose pose;
    Point corner;
    /// The room that it is attached to, and the door cell that they share.
    std::optional<RoomIndex> parent;
    Point door;

    Rect bounds() const { return Rect::at(corner, pose.size()); }
};

/// Rooms may share walls and nothing else. Doors are still shut here, so a shared door is a shared wall.
bool collide(const SnappedRoom& a, const SnappedRoom& b);

/// Every way to turn a piece and set it against a door of the room `parent`.
std::vector<SnappedRoom> waysToSnap(const StockPiece& stock, RoomIndex parent, Joint door);

} // namespace mattock
