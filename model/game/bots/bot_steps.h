#pragma once

#include "model/game/run/run.h"

// What all bots do alike.
namespace mattock {

/// In steps.
inline constexpr int longestChase = 12;

/// Whether the exit is shut until more has been mopped.
bool mustClean(const Run& run);
/// Whether the player knows of filth there.
bool isSoiled(const Run& run, Point cell);
/// An attack on the weakest monster in reach.
std::optional<Action> strikeInReach(const Run& run);
/// Nothing if it is further off than the longest chase.
std::optional<Action> stepTowardsFoe(const Run& run, const Creature& foe);
/// The next part of a plan, or else `go`. It plans no more of a round than the rules make it.
Action fightInArena(const Run& run);

} // namespace mattock
