#pragma once

#include "generators/flow/sprawl/door_choice.h"
#include "generators/flow/sprawl/wiring.h"

namespace mattock {

/// Draws the graph as a tree that hangs downwards. Every other link drops from both its ends to below the
/// tree. As the doors keep to a planar drawing, those ends come in the order of nested brackets, so no two
/// links cross there.
Wiring treeWiringOf(const FlowGraph& graph, const Rotations& rotations, const ChosenDoors& chosen);

} // namespace mattock
