#pragma once

#include "model/grid/connections.h"
#include "model/grid/regions.h"

#include <functional>

namespace mattock {

/// Finds the shortest tunnels that join all `regions` which are not `joined` yet, as far as they can be. Each
/// begins, runs and ends on cells of `through`. `dig` is given its cells, less the two ends, which are floor.
void joinByTunnels(const Regions& regions, Connections& joined, const Mask& through,
                   const std::function<void(std::span<const Point>)>& dig);

} // namespace mattock
