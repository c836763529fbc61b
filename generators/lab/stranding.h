#pragma once

#include "model/game/content/content.h"
#include "model/map/level.h"
#include "model/map/piece.h"
#include "model/problems/problem.h"

namespace mattock {

/// A warning for each stretch of floor that a fling or a featherfall of the content can leave the player on,
/// and from which the exit cannot be walked to.
Problems findStrandings(const Level& level, const Content& content);

/// The same under every outcome of a piece's chances. Any joint of a chunk, cavern or room stands for the
/// exit.
Problems findStrandings(const Piece& piece, const Content& content);

} // namespace mattock
