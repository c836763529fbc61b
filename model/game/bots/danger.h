#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// What a person could reckon of a fight, from the monsters' health and strength.
struct Danger {
    /// Those in sight that hunt the player, nearest first.
    std::vector<const Creature*> hunters;
    /// The most that the player could lose before their next turn.
    int worstTurn = 0;
    /// What they could expect to lose in killing them all.
    int toll = 0;
};

Danger dangerIn(const Run& run);
/// What the player could expect to lose in killing these, the weakest first.
int tollOf(const Run& run, std::vector<const Creature*> foes);
/// The mean of the player's blow, before armour.
int usualBlow(const Run& run);

/// The healing that would heal most, and of those the weakest.
std::optional<Action> healInFight(const Run& run);
/// A scroll, bomb or the like that would do good now.
std::optional<Action> useAid(const Run& run, const Danger& danger);

/// It shoots while it can, unless a monster is upon it and its other weapon is much the better.
std::optional<Action> chooseWeapon(const Run& run, bool isPressed);

} // namespace mattock
