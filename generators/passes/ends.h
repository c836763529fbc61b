#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Marks the start: on a painted marker if one suits, else deep in the first room or at one end of the map.
/// Every other painted start is removed.
Point placeStart(Draft& draft);

/// Marks the exit likewise, far from the start by walking distance and outside the start's room.
Point placeExit(Draft& draft, Point start);

} // namespace mattock
