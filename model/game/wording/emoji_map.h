#pragma once

#include "model/map/level.h"

namespace mattock {

struct Run;

/// One emoji a cell and one row a line, to paste into a chat.
std::string emojiMap(const Level& level);
/// Only what the player has explored, cut to fit, without the monsters that are out of sight.
std::string emojiMap(const Run& run);

} // namespace mattock
