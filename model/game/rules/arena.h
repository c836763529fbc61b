#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// After a meeting, moves the run to an arena with the monster that was met and the nearest of its kind.
/// Once no foe is left there, or the player has fled, moves it back, with the wounds, deaths and spoils.
void openOrCloseArena(Run& run, Events& events);

bool isFightOn(const Run& run);

} // namespace mattock
