#pragma once

#include "generators/core/joint_widths.h"
#include "generators/flow/layout/room_shape.h"
#include "generators/flow/plan/flow_graph.h"

#include <functional>

namespace mattock {

/// One piece in each orientation that it may take, or the shapes of one dug room.
using ShapeChoice = std::span<const RoomShape>;

/// What a link asks of the joints at its ends.
struct LinkNeeds {
    std::string joint;
    /// The side by which it leaves its `from`.
    std::optional<Side> direction;
    /// Whether a player from the start passes it from `from` to `to`.
    bool leadsForward = true;
};

/// A graph to be laid out, and what it may be built from.
struct LayoutTask {
    FlowGraph graph;
    std::vector<LinkNeeds> links;
    /// The node that a graph without loops grows from.
    int start = 0;
    /// The choices for a node, best first, on its nth try. It is also given the shape of each node so far, or
    /// null.
    std::function<std::vector<ShapeChoice>(int node, int nth, std::span<const RoomShape* const> laid)>
        choicesFor;
    std::vector<ShapeChoice> hallwayPieces;
    JointWidths widths{{}};
    /// In cells.
    int longestHallway = 0;
    /// From the middle of a room to that of the next, roughly.
    int pitch = 0;
    std::function<void()> checkCancelled;
};

/// A room on the plane.
struct LaidRoom {
    const RoomShape* shape = nullptr;
    Point corner;

    Rect bounds() const { return Rect::at(corner, shape->size()); }
    const Port& port(int index) const { return shape->footprint().ports[index]; }
    const Joint& jointAt(int index) const { return shape->joints()[port(index).joint]; }
};

/// Where a way leaves a room.
struct LaidDoor {
    /// The one that it takes, or one of them.
    int port = 0;
    /// On the plane.
    Rect mouth;
};

/// The part of its joint that a door takes, on the room's own cells.
inline Joint partOf(const LaidRoom& room, const LaidDoor& door)
{
    const Joint mouth{door.mouth.moved(room.corner * -1), room.port(door.port).side};
    return room.jointAt(door.port).part(mouth.offset(), mouth.width());
}

/// How a link is built. With neither a hallway nor a piece, its two doors are one. Doors are in the order of
/// its ends.
struct LaidWay {
    std::array<LaidDoor, 2> doors;
    /// The floor of a dug hallway, as straight runs.
    std::vector<Rect> hallway;
    /// A hallway piece, if it has a shape, and its doors.
    LaidRoom piece;
    std::array<LaidDoor, 2> pieceDoors;
};

struct FlowLayout {
    std::vector<LaidRoom> rooms;
    std::vector<LaidWay> ways;
};

/// All that a way adds to the plane beyond its two rooms.
inline Rect boundsOf(const LaidWay& way)
{
    Rect bounds = way.piece.shape != nullptr ? way.piece.bounds() : Rect{};
    for (const Rect run : way.hallway) {
        bounds = bounds.united(run.grown(1));
    }
    return bounds;
}

inline Rect boundsOf(const FlowLayout& layout)
{
    Rect bounds;
    for (const LaidRoom& room : layout.rooms) {
        bounds = bounds.united(room.bounds());
    }
    for (const LaidWay& way : layout.ways) {
        bounds = bounds.united(boundsOf(way));
    }
    return bounds;
}

} // namespace mattock
