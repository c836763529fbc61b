#pragma once

#include "generators/flow/plan/outcome.h"

#include <functional>

namespace mattock {

/// Tries the outcomes of a flow that are likeliest to go wrong, and then some at random, as many as its size
/// allows. Each thing that `checkPlan` finds is reported once, on the drawn node or link that causes it.
Problems checkOutcomes(const FlowSummary& summary, const FlowNesting& nesting,
                       const std::function<Problems(const Flow& plan)>& checkPlan);

} // namespace mattock
