#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// Unfolds a flow, and gives each node a room and each link a way, with what stands on its door.
Pass flowPass();

/// Gives each room what its node holds, and sets stairs at both ends of their links. It follows the start and
/// the exit.
void furnishNodes(Draft& draft);

} // namespace mattock
