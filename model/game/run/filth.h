#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Leaves slime under a creature that spreads it, and blood under any other.
void soil(Run& run, const Creature& creature);
/// Mops the cells round the player.
Verdict clean(Run& run, Events& events);

/// How much of the filth that the player has seen is cleaned, in percent; 100 if they have seen none.
int percentCleaned(const Run& run);
/// How much must be, before the exit can be taken: the level's `cleanPercentSetting`.
int percentToClean(const Run& run);
/// A level that has to be cleaned lends a mop to a player who brings none.
void supplyMop(Run& run);

} // namespace mattock
