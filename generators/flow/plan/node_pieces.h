#pragma once

#include "generators/core/piece_choice.h"
#include "generators/flow/plan/flow_graph.h"

namespace mattock {

/// The links of a node that need a joint of its room: all but the stairs that stand on its floor.
std::vector<int> jointedLinksAt(const Flow& plan, const FlowGraph& graph, int node);

/// The node off which the well of some stairs lies, if they need one.
std::optional<int> wellNodeOf(const FlowLink& link, FlowGraph::Ends ends);

/// The rooms of the library that a node of a plan asks for; none if it is to be dug. A preset's `tags` narrow
/// them where that leaves any, and are all that a node without tags goes by. Throws a `Failure` if it names a
/// piece that is no room, or if one of them has a fault.
Shelf roomsFor(const Flow& plan, int node, const PreparedProject& prepared, int depth,
               std::string_view presetTags);

/// Those of `rooms` that have a joint for each of the node's links, and a link for each joint that must be
/// used. Throws a `Failure` that says what they lack if that leaves none.
Shelf withJointsFor(Shelf rooms, const Flow& plan, const FlowGraph& graph, int node);

/// How many doors the joints can have at once.
int doorsIn(const std::vector<Joint>& joints);

/// Keeps the rooms that pass `test`, unless none does. Returns whether any did.
template <class Test>
bool narrowShelf(Shelf& rooms, const Test& test)
{
    const auto fails = [&test](const PreparedPiece* room) { return !test(*room); };
    if (std::ranges::all_of(rooms, fails)) {
        return false;
    }
    std::erase_if(rooms, fails);
    return true;
}

/// Says that a dug room is too small for so many doors.
Problem shortWallsAt(const Flow& plan, int node, int doors);

} // namespace mattock
