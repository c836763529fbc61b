#pragma once

#include "generators/core/kind_caps.h"
#include "generators/core/piece_choice.h"

// What vaults and stamps share: a piece is set where no other meets it, and is reached over dug ground.

namespace mattock {

/// Whether a piece with these joints can be reached by a tunnel, and needs nothing else.
bool canBeVault(const Joints& joints);

/// The pieces in the order of their race for one place, each in all its orientations. Those that would go
/// over a cap come last.
std::vector<Pose> rankedPoses(const Shelf& shelf, const Rng& race, const CapTally& caps);

/// The cells of the pose that are not the void round it. Void that it encloses is among them.
Mask groundCoveredBy(Pose pose);

enum class Entrances { One, All };
inline constexpr EnumNames<Entrances, 2> entrancesNames{{"one", "all"}};

/// Opens the joints of a placed piece that must be used, and a way in: one that faces floor if any does, or
/// all of those. Each has a row of floor outside it, for a tunnel to find. Returns the blocks that are
/// opened.
std::vector<Rect> openEntrances(Draft& draft, RoomIndex room, Pose pose, Entrances entrances, Rng& rng);

} // namespace mattock
