#pragma once

#include "generators/core/frozen_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/layouts/caverns/cavern_hallways.h"

namespace mattock {

/// A cavern for each slot in reading order, none twice. Throws a `Failure` if the shelf cannot fill the grid.
std::vector<Pose> dealCaverns(const Draft& draft, const CavernGrid& grid, const Shelf& shelf,
                              const FrozenSlots& frozenSlots);

} // namespace mattock
