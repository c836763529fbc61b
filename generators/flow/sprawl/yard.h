#pragma once

#include "model/grid/geometry.h"
#include "model/grid/side.h"

#include <vector>

namespace mattock {

/// A wire as it leaves a room: the place of its first square of floor, and the way that it heads.
struct WireHead {
    Point first;
    Side side = Side::Up;
};

/// The ground round a room, in which its wires are led to where a tree needs them.
struct Yard {
    /// The places that a wire's square may take.
    Rect bounds;
    /// For each wire, its turns. It ends on the edge of the bounds.
    std::vector<std::vector<Point>> paths;
};

/// `heads` come clockwise round `room`. If `firstGoesUp`, that one ends at the top. The others end at the
/// bottom, from right to left and `spacing` apart.
Yard yardRound(Rect room, const std::vector<WireHead>& heads, bool firstGoesUp, int spacing);

} // namespace mattock
