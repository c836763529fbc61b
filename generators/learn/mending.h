#pragma once

#include "generators/learn/imitation.h"

namespace mattock {

/// How many of the windows that hold some of the `cells` are no pattern.
int misfitsOver(Rect cells, const Likeness& likeness, const Patterns& patterns);
/// The same for all windows that hold no fixed cell, but for the map's edge.
int ownMisfitsOf(const Likeness& likeness, const Patterns& patterns);

/// Joins all the floor of a map that has been laid, and rids it of as many misfits as it can.
void mendLikeness(Likeness& likeness, const Patterns& patterns, Wave& wave, Rng rng,
                  const ImitationStep& step);

} // namespace mattock
