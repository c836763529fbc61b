#pragma once

#include "generators/core/frozen_rooms.h"

// The frozen rooms of a flow. Each is spelt `node NODE ORIENTATION LAYOUT_SEED PIECES_SEED DECOR_SEED
// POPULATION_SEED`, and then `piece PIECE` or `dug WIDTH HEIGHT`. In both names, `%` and two hexadecimal
// digits stand for a byte.

namespace mattock {

inline constexpr std::string_view frozenNodeWord = "node";

/// Throws a `Failure` that quotes what it cannot read.
FrozenRoom parseFrozenNode(std::string_view text);
std::string textOfFrozenNode(const FrozenRoom& room);

/// A room of a flow's level, frozen under the level's `seeds`.
FrozenRoom frozenNodeOf(const Room& room, const StageSeeds& seeds);

/// Whether `frozen` is that room of the level: by its node, or else by its slot.
bool standsFor(const FrozenRoom& frozen, const Level& level, const Room& room);

} // namespace mattock
