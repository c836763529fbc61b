#pragma once

#include "model/grid/rng.h"
#include "model/project/project.h"

namespace mattock {

/// One outcome of a flow: every node is one room, and nothing is left to chance. It has one start and one
/// exit. Throws a `Failure` at the node or link that keeps it from unfolding.
Flow unfolded(const Flow& flow, const Project& project, const Rng& dice);

} // namespace mattock
