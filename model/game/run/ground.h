#pragma once

#include "model/game/run/run.h"

#include <functional>
#include <vector>

// Ground that hurts or slows.

namespace mattock {

/// The tile that would hurt `creature` most if it stood at `corner`; null if none would. Whoever floats is
/// spared.
const Tile* harmUnder(const Run& run, const Creature& creature, Point corner);

inline bool wouldBeHurt(const Run& run, const Creature& creature, Point corner)
{
    return harmUnder(run, creature, corner) != nullptr;
}

/// Whether the step leads from ground that does not hurt onto ground that does.
bool stepsIntoHarm(const Run& run, const Creature& creature, Point step);
/// For a creature that has just walked to where it is: slow ground costs it its next moves.
void bogDown(const Run& run, Creature& creature, Events& events);
/// Whether anything can cost the player health.
bool healthMatters(const Run& run);

/// Where a step from a cell leads; nothing if it may not be taken. A step of no length uses what is there.
using StepRule = std::function<std::optional<Point>(Point cell, Point step)>;

/// The way from `from` to a cell of `area` that `isGoal`, the next cell last; empty if there is none. Of the
/// ways that `leadsTo` allows, it hurts least, and then is quickest.
std::vector<Point> easiestRoute(const Run& run, Point from, Rect area,
                                const std::function<bool(Point)>& isGoal, const StepRule& leadsTo);

} // namespace mattock
