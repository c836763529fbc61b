#pragma once

#include "generators/flow/layout/faces.h"

#include <functional>

namespace mattock {

/// Redraws a block so that its faces are small but for one, which gathers the nodes that have most `weight`,
/// and returns them. A short loop that had to go round half of the level would need a very long hallway.
std::vector<Face> tightenFaces(const FlowGraph& graph, BlockDrawing& drawing,
                               const std::function<int(int node)>& weightOf);

} // namespace mattock
