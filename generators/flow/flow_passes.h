#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// Unfolds a flow, and gives each node a room and each link a way, with what stands on its door.
Pass flowPass();

/// Gives each room what its node holds, and sets stairs at both ends of their links. It follows the start and
/// the exit.
void furnishNodes(Draft& draft);

/// Hallway pieces are rooms while their art is laid. In the finished level they are parts of their links.
void foldHallwayPieces(Draft& draft);

} // namespace mattock
