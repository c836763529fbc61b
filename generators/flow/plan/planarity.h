#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "model/grid/rng.h"

namespace mattock {

/// For each node, its links in clockwise order.
using Rotations = std::vector<std::vector<int>>;

/// One of the ways to draw the graph with no two links crossing, if there is any. No link may join a node to
/// itself.
std::optional<Rotations> planarRotations(const FlowGraph& graph, Rng dice);

/// Some links of which two must cross, however they are drawn; none if the graph is planar.
std::vector<int> crossingLinks(const FlowGraph& graph);

/// A number for each link. Two links share one if a loop leads through both.
std::vector<int> blocksOfLinks(const FlowGraph& graph);

} // namespace mattock
