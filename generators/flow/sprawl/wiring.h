#pragma once

#include "generators/flow/layout/layout_task.h"

namespace mattock {

/// A hallway as the places at which its square of floor turns, from its link's `from` to its `to`.
struct Wire {
    std::vector<Point> turns;
    int width = 1;
};

/// Rooms that lie apart, and a wire for each link.
struct Wiring {
    std::vector<LaidRoom> rooms;
    std::vector<Wire> wires;
};

/// Pushes everything as far left and up as it can go with nothing passing anything else. No wire loses a
/// turn.
void squeeze(Wiring& wiring, const FlowGraph& graph);

} // namespace mattock
