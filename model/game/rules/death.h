#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Deals with a creature whose health is gone. A monster leaves blood and drops, and rewards the player
/// whoever killed it.
void die(Run& run, const Creature& creature, const std::string& cause, Events& events);

/// Leaves on `cell` one draw from a loot table, or from the first if the name is empty.
void dropLoot(Run& run, std::optional<CreatureId> who, const std::string& table, Point cell, Events& events);

} // namespace mattock
