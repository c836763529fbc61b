#pragma once

#include "generators/core/draft.h"

namespace mattock {

// What every level needs between its passes, and no list has to ask for. Each is done once, in this order,
// just before the first pass that needs it.

/// Before the first pass that makes the route.
void beginRoute(Draft& draft);
/// Once the walls are final.
void settleWalls(Draft& draft);
/// Last of all. The hallway pieces of a flow become parts of their links, and rooms that have lost their
/// floor go.
void settleRooms(Draft& draft);

} // namespace mattock
