#pragma once

#include "generators/flow/plan/flow_graph.h"

namespace mattock {

/// What a player of an unfolded flow could never reach, open or leave. It must have a start.
void checkPlanWalks(const Flow& plan, const FlowGraph& graph, Problems& problems);

} // namespace mattock
