#pragma once

#include "generators/core/prepared_project.h"
#include "generators/flow/plan/flow_graph.h"

namespace mattock {

/// What cannot work in a flow, however it unfolds, and what is likely a slip. Each problem has its `inFlow`.
/// The flow need not be in the project, and stands in for the project's flow of its name.
Problems checkFlow(const Flow& flow, const PreparedProject& prepared);
/// The same, but it has to study the project's pieces first.
Problems checkFlow(const Flow& flow, const Project& project);
/// The same, where `rooms` need be up to date only in the project's rooms and content.
Problems checkFlow(const Flow& flow, const Project& project, const PreparedProject& rooms);

/// Throws a `Failure` for the first thing that cannot work in an unfolded flow. It runs for every level.
/// Crossing links and the rooms' joints are left to the layout, which has to look at those anyway.
void requireSoundPlan(const Flow& plan, const FlowGraph& graph, const Definitions& definitions);

/// Says which links of a plan must cross, if any must.
std::optional<Problem> findCrossing(const Flow& plan, const FlowGraph& graph);

} // namespace mattock
