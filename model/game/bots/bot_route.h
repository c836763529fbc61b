#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Whether a route may lead over ground that hurts.
enum class Harm { Shunned, Borne };

/// The way from the player to the nearest cell that `isGoal`, the next cell last; empty if there is none.
/// It goes through secret doors and the locks that the player has keys for, and round known traps if it can.
/// It takes no one-way passage beyond which the exit is out of reach. Of linked stairs, it lists the far end.
std::vector<Point> routeToNearest(const Run& run, const std::function<bool(Point)>& isGoal,
                                  Harm harm = Harm::Shunned);

/// What a route over known ground may cross. Each allows all that the one before does.
enum class Daring {
    /// Doors, and the locks that the player has keys for.
    Safe,
    /// One-way passages, linked stairs, and monsters in sight.
    Onward,
    /// Known traps, and ground that hurts.
    Reckless,
};

/// As `routeToNearest`, for a player who knows only what they have seen.
std::vector<Point> routeOverKnown(const Run& run, const std::function<bool(Point)>& isGoal, Daring daring,
                                  const std::vector<Rect>& shunned = {});

/// Whether a route can still go on to `next` from where the player now is.
bool canHeadFor(const Run& run, Point next);
/// What takes the player to the next cell of a route.
Action headFor(const Run& run, Point next);

} // namespace mattock
