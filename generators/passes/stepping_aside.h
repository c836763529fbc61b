#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Moves one of the level's entities to the nearest cell of its room on which it stands alone, within reach,
/// and in nobody's way if it is solid. Throws `Misplaced` if there is none.
void stepAside(Draft& draft, Entity& entity);

} // namespace mattock
