#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// No generated monster stands this near the start.
constexpr int monsterFreeRadius = 7;

/// Settles what painted monsters and items left open, and scatters more from the tables over free floor.
Pass populationPass();

/// Whether it is one of that pass's, and so of no use without the built-in game.
bool isOfBuiltInGame(const Parameter& parameter);

} // namespace mattock
