#pragma once

#include "generators/core/draft.h"
#include "generators/core/pacing_rules.h"

#include <map>

namespace mattock {

/// Which pieces a level may be built from.
struct PieceFilter {
    /// Such as `crypt, ruin, -water`.
    std::string tags;
    /// The name of a piece that the level must hold, whatever its tags; or empty.
    std::string feature;
};

/// A slot that keeps its piece, decor and population while the rest of the level is rerolled. Users call it a
/// locked room.
struct FrozenRoom {
    /// Column and row.
    Point slot;
    RoomRole role = RoomRole::Room;
    Orientation orientation;
    /// Those it was frozen under; that of pieces counts only in a flow. Its layout serves where no new one
    /// fits.
    StageSeeds seeds;
    /// Empty for a dug room.
    std::string piece;
    /// In a flow, it stands in for the slot.
    std::string node;
    /// The floor of a dug room before it is turned.
    Size dugSize;

    bool operator==(const FrozenRoom&) const = default;
};

/// What a preset asks of the whole level, whichever passes make it. It is read before any of them runs.
struct Brief {
    PieceFilter pieces;
    std::vector<PacingRule> pacing;
    std::vector<FrozenRoom> frozenRooms;
    int vaults = 0;
    /// Layouts have gone over a kind's `max_per_level`, so pieces that hold such kinds are now a last resort.
    bool sparesCappedKinds = false;
    /// The parts of the level for the start and the exit; anywhere if empty.
    std::string startPart;
    std::string exitPart;
    /// See `Preset::tagThemes`.
    std::map<std::string, std::string, std::less<>> tagThemes;
};

} // namespace mattock
