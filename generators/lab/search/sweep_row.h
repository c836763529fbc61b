#pragma once

#include "generators/lab/search/kind_counts.h"
#include "model/game/content/figures.h"
#include "model/game/run/ending.h"
#include "model/problems/problem.h"

#include <cstdint>
#include <memory>

namespace mattock {

/// How a bot fared on one level.
struct Playout {
    Ending ending = Ending::Stopped;
    int turns = 0;
    int damage = 0;
    int healthLeft = 0;
    /// What killed it, and in which piece, if it died in one.
    std::string killer;
    std::string place;
    /// As the level ended.
    int heroLevel = 1;
    int fullHealth = 1;
    int gold = 0;
    /// The least that its health came down to, in percent of full.
    int lowestHealth = 100;

    bool operator==(const Playout&) const = default;
};

/// How a hero's whole campaign went.
struct Career {
    /// It finished every level, with no death.
    bool won = false;
    /// The first depth that it did not finish, or else the last.
    int deepest = 1;

    bool operator==(const Career&) const = default;
};

struct PieceUse {
    /// Its place among the project's pieces.
    int piece = 0;
    int times = 0;

    bool operator==(const PieceUse&) const = default;
};

/// All that a sweep keeps of one level.
struct SweepRow {
    /// In a campaign, the campaign's seed.
    std::uint64_t seed = 0;
    int depth = 1;
    /// Only in a campaign.
    std::string preset;
    /// Absent where no level could be made.
    std::optional<Figures> figures;
    /// In the project's order.
    std::vector<PieceUse> pieces;
    /// Why the level could not be made, or else the first promise that it breaks. Null for a sound level.
    std::shared_ptr<const Problem> failure;
    std::optional<Playout> playout;
    KindCounts kinds;
    /// Only in a campaign that a bot plays. All rows of a seed have the same.
    std::optional<Career> career;

    bool ok() const { return failure == nullptr; }
};

} // namespace mattock
