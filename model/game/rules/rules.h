#pragma once

#include "model/game/run/run.h"

namespace mattock {

using ActionResult = std::variant<Events, Refusal>;

/// Plays one action of the player's, and then the others' turn if it was the last that the player had.
/// In an arena it adds the action to the plan instead.
ActionResult act(Run& run, const Action& action);

} // namespace mattock
