#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Turns to floor each plain door of a way that opens on wall, or that was hung right behind another.
void removeIdleDoors(Draft& draft);

} // namespace mattock
