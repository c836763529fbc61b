#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// The cells of a map of `size` that lie in the scope's area and mask.
Mask cellsDrawnFor(const PassScope& scope, Size size);

/// All that the scope means in the draft as it stands. Throws a `Failure` if its area lies off the map.
Mask cellsOfScope(const PassScope& scope, const Draft& draft);

} // namespace mattock
