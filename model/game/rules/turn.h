#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Looking at the map, sorting the bag and identifying take no time.
bool isFree(const Action& action);

/// Does what an action says, with no time passing.
Verdict perform(Run& run, const Action& action, Events& events);

/// One action's worth of time passes. If it `endsTurn`, everyone else acts.
void passTime(Run& run, bool endsTurn, Events& events);

} // namespace mattock
