#pragma once

#include "generators/core/draft.h"

// The steps that keep what a designer placed. Each throws `Misplaced` for what cannot work where it has
// landed.

namespace mattock {

/// Once the layout is made: joints that must be used are, and each door has one lock or gate at most. What
/// covered a part of a joint that stays shut goes with that part.
void settleDoors(Draft& draft);

/// Once the walls are final: an entity whose joint was shut, or on which the start has come to lie, steps to
/// the nearest free floor of its room. Hanging decor is told which way it looks.
void settleEntities(Draft& draft);

/// Each required joint is still open, and each painted lock and gate can be opened.
void requirePaintedPartsWork(const Draft& draft);

} // namespace mattock
