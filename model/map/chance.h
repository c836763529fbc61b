#pragma once

#include "model/map/tile_set.h"

#include <vector>

namespace mattock {

/// Every chance is settled by a roll from 0 to 99.
inline constexpr int rollSides = 100;

/// Cells and entities of one piece that have the same group share one roll. Those of `noGroup` roll alone.
using ChanceGroup = int;
inline constexpr ChanceGroup noGroup = 0;

/// A tile that is left to chance: "wall 30%, else floor".
struct Chance {
    struct Outcome {
        TileId tile = TileId::Wall;
        int percent = 0;

        bool operator==(const Outcome&) const = default;
    };

    /// They take the rolls in turn, lowest first, and add up to 100 at most. A tile may come twice.
    std::vector<Outcome> outcomes;
    /// For the rolls that are left.
    TileId otherwise = TileId::Floor;
    ChanceGroup group = noGroup;

    bool operator==(const Chance&) const = default;

    /// What stands for it in a map's `tiles`: `otherwise`, unless no roll is left for that.
    TileId usualTile() const { return tileFor(rollSides - 1); }

    TileId tileFor(int roll) const
    {
        for (const Outcome outcome : outcomes) {
            roll -= outcome.percent;
            if (roll < 0) {
                return outcome.tile;
            }
        }
        return otherwise;
    }
};

struct ChanceCell {
    Point at;
    Chance chance;

    bool operator==(const ChanceCell&) const = default;
};

/// The rolls on which an entity is there: `percent` of them, starting at `from`. Two of one group whose
/// rolls do not overlap never appear together.
struct Odds {
    int percent = rollSides;
    int from = 0;
    ChanceGroup group = noGroup;

    bool operator==(const Odds&) const = default;
    bool isCertain() const { return from == 0 && percent >= rollSides; }
    bool includes(int roll) const { return roll >= from && roll < from + percent; }
};

} // namespace mattock
