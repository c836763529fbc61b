#pragma once

#include "model/game/run/run.h"

// The player's dealings with the map. Each either happens whole, or is refused and changes nothing.
namespace mattock {

Verdict movePlayer(Run& run, Point step, Events& events);
Verdict operate(Run& run, Events& events);
Verdict descend(Run& run, Events& events);

/// Finds each trap and secret door within `radius` that is in sight, with this chance in percent.
void spotHidden(Run& run, int radius, int chance, Events& events);
/// Picks up the keys, treasure and resources under the player. It costs no action.
void gatherHere(Run& run, Events& events);

} // namespace mattock
