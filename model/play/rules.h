#pragma once

#include "model/play/action.h"
#include "model/play/run.h"

namespace mattock {

using ActionResult = std::variant<Events, Refusal>;

/// Plays one turn: the player's action, then the monsters'.
ActionResult act(Run& run, const Action& action);

} // namespace mattock
