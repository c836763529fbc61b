#pragma once

#include "model/game/run/run.h"

// The plan of a fight in an arena.
namespace mattock {

/// Nothing for an action that cannot be planned.
std::optional<int> pointsFor(const Action& action, const RuleSettings& rules);
int pointsPerRound(const Run& run);
int pointsLeft(const Run& run);
/// Empty outside an arena.
std::span<const PlannedAction> planOf(const Run& run);
/// The cells that the plan's steps lead through, starting with the player's.
std::vector<Point> plannedRoute(const Run& run);
/// For each planned action, how often the monsters act after it.
std::vector<int> monsterTurnsOf(const Run& run);

/// Adds to the plan, takes from it, or carries it out.
Verdict plan(Run& run, const Action& action, Events& events);

} // namespace mattock
