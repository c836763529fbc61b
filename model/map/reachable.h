#pragma once

#include "model/grid/bit_mask.h"
#include "model/map/level.h"

namespace mattock {

/// The regions of `floor` that hold a `Sealed` marker.
Mask markedAsSealed(const Map& map, const Mask& floor);

/// The cells that nobody need reach: fillers, and the regions that hold a marker, as far as solid things.
Mask sealedOnPurpose(const Map& map, const std::vector<Room>& rooms, const Mask& walkable);

/// Whether `cell` can be walked up to but not entered, as a barrier that stays shut can.
bool liesJustBeyond(const BitMask& reached, Point cell);

} // namespace mattock
