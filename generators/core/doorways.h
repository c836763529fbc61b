#pragma once

#include "model/grid/grid.h"
#include "model/map/joints/joint.h"

namespace mattock {

/// Adds a joint of a room at `corner` to `Draft::doorways`.
inline void markDoorway(Mask& doorways, const Joint& joint, Point corner)
{
    doorways.fill(joint.framed().moved(corner), true);
    doorways.fill(joint.behind().moved(corner), true);
}

} // namespace mattock
