#pragma once

#include "generators/flow/plan/planarity.h"

#include <functional>

namespace mattock {

/// An earlier room, to which so many links are still to lead.
struct Tether {
    int node = 0;
    int links = 0;
};

/// The laying of one room.
struct BuildingStep {
    static constexpr int none = -1;

    int node = 0;
    /// The link by which it hangs on an earlier room; none for the first of a part of the graph.
    int anchor = none;
    /// The links that close loops once it is there. Most are its own.
    std::vector<int> closing;

    /// Where it is one of a row of rooms that will close a loop: how many follow it, the link and the room at
    /// the end, and whether the loop's inside lies on the left hand.
    int toGo = 0;
    int lastLink = none;
    int goal = none;
    bool hasInsideLeft = false;

    /// It should not stray too far from these, or later loops could not close.
    std::vector<Tether> tethers;
};

/// What lies beyond a link that leads into a new part of the graph.
struct Branch {
    int root = BuildingStep::none;
    int rooms = 0;
};

struct BuildingOrder {
    /// Doors that keep to these orders can always be joined without a crossing.
    Rotations rotations;
    std::vector<BuildingStep> steps;
    /// By link.
    std::vector<Branch> branches;
    std::vector<Flag> isOnLoop;
};

/// An order in which every room and link is added on the outside of those before it, where space never runs
/// out. `rotations` are those of a planar drawing, and `blocks` come from `blocksOfLinks`.
BuildingOrder buildingOrderOf(const FlowGraph& graph, const Rotations& rotations,
                              const std::vector<int>& blocks, int start, Rng dice);

/// Moves each room that `isBound` to a direction from its anchor, and is on no loop, to just after that
/// anchor. A loop then goes round it, where it may have to, rather than leaving it no space.
void hastenBoundRooms(BuildingOrder& order, const FlowGraph& graph,
                      const std::function<bool(int link)>& isBound);

} // namespace mattock
