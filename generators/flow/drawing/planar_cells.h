#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "model/grid/rng.h"

namespace mattock {

/// A cell for each node such that no two straight links cross, if there can be such cells. They lie far
/// apart. The graph has three nodes or more, one link at most between any two, and none from a node to
/// itself.
std::optional<std::vector<Point>> planarCells(const FlowGraph& graph, Rng dice);

} // namespace mattock
