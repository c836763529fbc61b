#pragma once

#include "model/play/run.h"

namespace mattock {

/// Melee reaches as far as a step does, so never round a corner.
bool canStrike(const Run& run, const Creature& attacker, const Creature& target);

/// The most that one blow can deal: strength, and the player's weapon.
int powerOf(const Run& run, const Creature& creature);
int armourOf(const Run& run, const Creature& creature);

/// Deals one blow, with any death, points and drop that follow.
void strike(Run& run, CreatureId attacker, CreatureId target, Events& events);

} // namespace mattock
