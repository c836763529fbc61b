#pragma once

#include "model/project/flow.h"

#include <functional>

namespace mattock {

// Where a flow's nodes are drawn. None of it has a bearing on a level. Any flow can be drawn, however broken.
// These throw `Cancelled` once `isCancelled` is true.

/// With every node on the lattice of `nodePitch`, and short, straight links. Those of a planar flow do not
/// cross, stairs aside, unless it is very large or could only be drawn far apart. The places that it had make
/// no difference.
Flow tidied(Flow flow, const std::function<bool()>& isCancelled = {});

/// With a place for every node: tidied if none has one, and else each of the rest beside a neighbour.
Flow withPlaces(Flow flow, const std::function<bool()>& isCancelled = {});

/// As tidy as it can be while it stays like `sketch`, which has a point for each node at any scale.
Flow drawnLike(Flow flow, const std::vector<Point>& sketch);

} // namespace mattock
