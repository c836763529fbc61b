#pragma once

#include "model/game/rules/damage.h"
#include "model/game/run/run.h"

namespace mattock {

/// The most that one blow can deal, by type.
std::vector<Damage> blowOf(const Run& run, const Creature& creature);
Defence defenceOf(const Run& run, const Creature& creature);

/// The player's attack on a cell.
Verdict attackCell(Run& run, Point target, Events& events);
/// A monster's or a companion's attack on someone in its reach.
void attackCreature(Run& run, Creature& attacker, Creature& target, Events& events);
/// Damage that is no blow. `cause` is a name for the log and for the cause of death.
void hurt(Run& run, Creature& target, const Damage& damage, const std::string& cause, Events& events);
void heal(Creature& creature, int amount, Events& events);

} // namespace mattock
