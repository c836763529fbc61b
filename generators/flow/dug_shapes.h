#pragma once

#include "generators/flow/layout/room_shape.h"
#include "model/project/flow.h"

namespace mattock {

/// The shapes of a node's dug room: that of its size, or one that is large enough for so many doors, lying
/// either way.
std::vector<RoomShape> dugShapesFor(const FlowNode& node, int doors, const TileSet& tiles, Rng dice);

/// The one that the same `dice` gave when it had this floor, and lay so.
RoomShape dugShapeAgain(const FlowNode& node, Size floor, Orientation orientation, const TileSet& tiles,
                        const Rng& dice);

/// The little room in which stairs stand behind a door.
RoomShape stairwellShape();

} // namespace mattock
