#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "model/grid/rng.h"

#include <complex>
#include <functional>

namespace mattock {

/// A point of the plane, as a number that can be turned by multiplying.
using PlanePoint = std::complex<double>;

/// Places at which any two nodes are about as far apart as there are links between them, turned so that most
/// links run level or upright. `checkCancelled` is called often, and may throw.
std::vector<PlanePoint> spreadOut(FlowGraph graph, Rng dice, const std::function<void()>& checkCancelled);

} // namespace mattock
