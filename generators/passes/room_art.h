#pragma once

#include "model/map/level.h"

namespace mattock {

/// The art of a room's piece, turned as the room is, and made to suit the tiles that the level has there. It
/// has no layer for shut joints any more: what is needed of those shows, and the rest is gone.
MapArt fittedArt(const Level& level, const Room& room, const Map& painted);

} // namespace mattock
