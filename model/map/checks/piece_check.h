#pragma once

#include "model/map/piece.h"
#include "model/problems/problem.h"

namespace mattock {

/// The errors that generators cannot work round: a wrong size, missing definitions, a light's radius out of
/// range.
Problems findFaults(const Piece& piece, const Definitions& definitions);

/// Everything that is wrong with a piece by itself, its faults included.
Problems checkPiece(const Piece& piece, const Definitions& definitions);

} // namespace mattock
