#pragma once

#include "model/game/run/run.h"

// Ways of getting away. Each either happens whole, or is refused and changes nothing.
namespace mattock {

/// The open doors beside the player.
std::vector<Point> openDoorsBeside(const Run& run);
Verdict closeDoors(Run& run, const action::Close& close, Events& events);

/// A monster in sight that hunts the player and can get at them; null if there is none.
const Creature* pursuerOf(const Run& run);
Verdict giveUp(Run& run, Events& events);

/// The monsters that are still in the fight.
std::vector<CreatureId> foesIn(const Run& arena);
/// In an arena, in place of a round: the monsters close in and strike once, and the player leaves at the end
/// of the action.
Verdict flee(Run& run, Events& events);
/// Back in the dungeon, gives a player who has fled their start on the nearest of `foes`.
void runFrom(Run& dungeon, const std::vector<CreatureId>& foes, Events& events);

} // namespace mattock
