#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "model/project/project.h"

namespace mattock {

/// What cannot work in a flow, however it unfolds, and what is likely a slip. Each problem has its `inFlow`.
/// The flow need not be in the project.
Problems checkFlow(const Flow& flow, const Project& project);

/// Throws a `Failure` for the first thing that cannot work in an unfolded flow. It runs for every level.
/// Crossing links and the rooms' joints are left to the layout, which has to look at those anyway.
void requireSoundPlan(const Flow& plan, const FlowGraph& graph, const Definitions& definitions);

/// Says which links of a plan must cross, if any must.
std::optional<Problem> findCrossing(const Flow& plan, const FlowGraph& graph);

} // namespace mattock
