#pragma once

#include "model/map/level.h"

namespace mattock {

/// Links the rooms that no dug way joins, such as those that a river's bank or a cave has come between. Each
/// new link is a short walk over open floor, and none closes a loop.
void linkAcrossOpenFloor(Level& level);

} // namespace mattock
