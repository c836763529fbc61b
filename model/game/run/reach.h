#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// How far, and in what shape, a creature can strike just now.
struct Weapon {
    Reach reach = Reach::Adjacent;
    int range = 1;
    /// The player's equipped item, or null for bare hands. A bow without arrows counts as bare hands.
    const ItemType* item = nullptr;
};

Weapon weaponOf(const Run& run, const Creature& creature);

/// Whether they are a step apart, which is never round a corner.
bool areInTouch(const Run& run, const Creature& one, const Creature& other);
/// The cells that `weapon` could hit from `from`.
std::vector<Point> cellsInReach(const Run& run, Point from, const Weapon& weapon);
/// The cells that an attack on `target` hits: for a line, all of it. Empty if it is out of reach.
std::vector<Point> cellsStruck(const Run& run, Point from, const Weapon& weapon, Point target);
/// A cell of `target` that `attacker` can strike; for the player, only one that is seen or in touch.
std::optional<Point> cellToStrike(const Run& run, const Creature& attacker, const Creature& target);
/// The opponent in reach with the least health; null if there is none.
const Creature* weakestInReach(const Run& run, const Creature& attacker);

} // namespace mattock
