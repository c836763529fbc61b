#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Gives each companion and then each monster near the player its turn. Those who hunt have `pace` more
/// steps.
void actCreatures(Run& run, int pace, Events& events);

/// A monster that has been hurt knows where the player is.
void provoke(Run& run, Creature& monster, Events& events);

} // namespace mattock
