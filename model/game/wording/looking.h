#pragma once

#include "model/game/run/run.h"

// What a player learns by pointing at a cell. None of it gives away what they have not seen.
namespace mattock {

/// A line for each creature, effect and thing there, and for ground that hurts or slows.
std::vector<std::string> describeCell(const Run& run, Point cell);
/// What is there in any case: "you", a site's type, the tile, or that it has not been seen.
std::string nameOfPlace(const Run& run, Point cell);
/// The cells in sight that are worth a look: the monsters, and then the rest, each the nearest first.
std::vector<Point> sightsOf(const Run& run);

/// "fast: 2 moves a turn"; empty for a monster of the usual speed.
std::string describeSpeed(const MonsterType& type);

} // namespace mattock
