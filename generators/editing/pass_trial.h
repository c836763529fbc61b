#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Runs as much of a list as can run, for a watcher that wants the level after each pass. It does not fail:
/// the watcher simply hears no more.
///
/// Returns the cells that the pass at `chosen` worked on, if its scope names parts or rooms and so cannot be
/// told beforehand; otherwise none.
Mask tryPasses(const PreparedProject& prepared, LevelOrder order, int chosen, const Watcher& watcher);

} // namespace mattock
