#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Gives `draft` all that `part` has besides its tiles: its rooms, links and things, and what its layout left
/// for later passes. `part` lies at `corner`, and of its cells only those that are `laid` count.
void mergeDraft(Draft& draft, Draft part, Point corner, const Mask& laid);

/// Takes some rooms out of a level, with their links and joints, and numbers the rest anew.
void dropRooms(Level& level, const std::vector<Flag>& isDropped);

} // namespace mattock
