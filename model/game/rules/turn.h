#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Looking at the map, sorting the bag and identifying take no time.
bool isFree(const Action& action);

/// Does what an action says, with no time passing.
Verdict perform(Run& run, const Action& action, Events& events);

/// One action's worth of time passes. When the player has none left, everyone else acts and the turn ends.
/// In an arena that follows every action.
void passTime(Run& run, Events& events);

} // namespace mattock
