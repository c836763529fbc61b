#pragma once

#include "model/map/level.h"

namespace mattock {

/// How many steps go back over old ground, on a good route from start to exit that fetches the keys and
/// levers that it needs. Nothing if there is no such route. `passable` is the level's.
std::optional<int> walkBackOf(const Level& level, const Mask& passable);

} // namespace mattock
