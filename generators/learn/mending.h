#pragma once

#include "generators/learn/imitation.h"

namespace mattock {

/// How many windows are no pattern, of those that hold no fixed cell but for the map's edge.
int misfitsOf(const Likeness& likeness, const Patterns& patterns);

/// Joins all the floor of a map that has been laid, and rids it of as many misfits as it can.
void mendLikeness(Likeness& likeness, const Patterns& patterns, Wave& wave, Rng rng,
                  const ImitationStep& step);

} // namespace mattock
