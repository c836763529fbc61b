#pragma once

#include "model/game/run/run.h"

namespace mattock::test {

/// Any kind of action, with likely arguments, whether or not the rules allow it.
Action randomAction(const Run& run, Rng& rng);

} // namespace mattock::test
