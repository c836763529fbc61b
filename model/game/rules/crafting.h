#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// How many of an item a recipe could draw on: those in the bag, and those equipped.
int countHeld(const Inventory& inventory, std::string_view item);
/// What the inventory lacks for a recipe.
std::vector<Portion> missingFor(const Recipe& recipe, const Inventory& inventory);

// Each happens wholly or not at all.
Verdict craft(Run& run, const std::string& recipe, Events& events);
Verdict writeScroll(Run& run, const action::Write& write, Events& events);

} // namespace mattock
