#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Marks the start: on a painted marker if one suits, else deep in the first room or at one end of the map.
/// Every other painted start is removed.
Point placeStart(Draft& draft);

/// Marks the exit likewise, outside the start's room and far from it. `steps` are those from the start, and
/// may be left empty in an assembled level, whose layout has chosen the room.
Point placeExit(Draft& draft, Point start, const Grid<int>& steps);

} // namespace mattock
