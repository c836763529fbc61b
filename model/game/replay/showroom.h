#pragma once

#include "model/project/edits/content_edits.h"

namespace mattock {

/// A small lit room that shows a record and can be played: a monster to fight, an item or a recipe's
/// ingredients to pick up, a patch of a tile, a few draws from a table, a kind to walk round.
Level showroomOf(const Project& project, RecordPlace place, int depth);

} // namespace mattock
