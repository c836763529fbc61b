#pragma once

#include "model/game/run/run.h"

#include <QString>

// What a player means by Enter, or by a click on a far cell.
namespace mattock {

/// Runs the plan, takes what lies here, pulls a lever or takes the stairs.
std::optional<Action> obviousAction(const Run& run);
/// The same in words, outside an arena; empty if there is nothing to do.
QString describeObviousAction(const Run& run);

/// The way to a cell over ground that the player knows, round known traps and linked stairs and, if it can,
/// round ground that hurts; empty if there is none.
std::vector<Point> knownRouteTo(const Run& run, Point cell);

} // namespace mattock
