#pragma once

#include "generators/flow/plan/flow_graph.h"

namespace mattock {

/// Finds links whose directions lead round in a circle along one axis.
void checkPlanDirections(const Flow& plan, const FlowGraph& graph, Problems& problems);

} // namespace mattock
