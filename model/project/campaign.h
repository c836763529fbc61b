#pragma once

#include "model/game/content/content.h"
#include "model/grid/seed.h"
#include "model/map/level.h"

namespace mattock {

enum class Difficulty { Easy, Normal, Hard };
inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};
inline constexpr EnumNames<Difficulty, 3> difficultyNames{{"easy", "normal", "hard"}};

/// A percentage for each difficulty.
struct DifficultyPercents {
    std::array<int, allDifficulties.size()> percents{100, 100, 100};
    UnknownFields unknown;

    bool operator==(const DifficultyPercents&) const = default;

    int& operator[](Difficulty difficulty) { return percents.at(static_cast<std::size_t>(difficulty)); }
    int operator[](Difficulty difficulty) const { return percents.at(static_cast<std::size_t>(difficulty)); }
};

inline constexpr std::array usualSizes{60, 100, 160};
/// What a new campaign starts with. Larger dungeons bring more experience and loot, so without these the
/// hard difficulty would be the easiest.
inline constexpr std::array usualThreats{70, 100, 135};

/// The monsters' health and strength at a depth, in percent of what the content gives them there.
struct ThreatPoint {
    int depth = 1;
    int percent = 100;
    UnknownFields unknown;

    bool operator==(const ThreatPoint&) const = default;
};

/// A preset's claim on some depths of a campaign.
struct CampaignStage {
    std::string preset;
    DepthRange depths;
    /// Its share where stages overlap.
    int weight = 10;
    /// These take the place of the preset's own.
    FieldValues overrides;
    UnknownFields unknown;

    bool operator==(const CampaignStage&) const = default;
};

/// What the designer chose for one depth. Whatever is left empty comes from the stages, as at any other
/// depth.
struct FixedLevel {
    int depth = 1;
    /// A hand-made level, which takes its look and its tables from the depth's preset.
    std::string piece;
    std::string preset;
    std::optional<Seed> seed;
    UnknownFields unknown;

    bool operator==(const FixedLevel&) const = default;
};

/// A world map that is walked between dungeons. Lands share out the depths in order, from depth 1.
struct Land {
    static constexpr int mostSites = 1000;

    std::string name;
    /// A preset of the `world` generator.
    std::string preset;
    /// How many depths it holds, each under a site of its own.
    int sites = 10;
    /// Above all, its own terrain frequencies.
    FieldValues overrides;
    /// How many sites are open beyond the deepest that has been cleared.
    int openSites = 1;
    UnknownFields unknown;

    bool operator==(const Land&) const = default;
};

/// What gold buys in a village. Prices other than the inn's are in the content.
struct Services {
    /// Every item that has a price, if empty.
    std::vector<std::string> wares;
    /// Every companion that has a price, if empty.
    std::vector<std::string> companions;
    int innPrice = 10;

    bool operator==(const Services&) const = default;
};

struct Village {
    /// A hand-made level, whose sites mark the shop, the inn, the hiring place and the warp point.
    std::string piece;
    /// The project's default theme if empty.
    std::string theme;
    Color ambient{0xb8, 0xb0, 0xc0};
    Services services;
    UnknownFields unknown;

    bool operator==(const Village&) const = default;
};

/// Which levels follow which, with lands, village and warps.
struct Campaign {
    static constexpr int usualWarpInterval = 20;
    static constexpr int leastSize = 25;
    static constexpr int mostSize = 400;

    std::string name;
    Seed seed;
    /// It runs from depth 1 to this depth.
    int length = 1;
    std::vector<CampaignStage> stages;
    /// At most one for each depth, in order of depth.
    std::vector<FixedLevel> fixed;
    std::vector<Land> lands;
    std::optional<Village> village;
    /// Every so many depths a level has a warp point, provided that there is a village. None if 0.
    int warpEvery = usualWarpInterval;
    /// Whether dying starts again at the first dungeon, rather than restarting the level.
    bool permadeath = false;
    /// The area of the dungeons, against what their presets make.
    DifficultyPercents sizes{usualSizes};
    /// The monsters' health and strength. It is no part of the levels, so a player can choose it.
    DifficultyPercents threats;
    /// At most one point for each depth, in order of depth.
    std::vector<ThreatPoint> threatCurve;
    /// What the hero starts with; the content's first loadout if empty.
    std::string loadout;
    /// Shown to players.
    std::string title;
    std::string description;
    UnknownFields unknown;

    bool operator==(const Campaign&) const = default;

    /// The curve runs straight from point to point, and level beyond its ends.
    int threatAt(int depth) const
    {
        const auto next = std::ranges::lower_bound(threatCurve, depth, {}, &ThreatPoint::depth);
        if (next == threatCurve.end()) {
            return threatCurve.empty() ? 100 : threatCurve.back().percent;
        }
        if (next == threatCurve.begin()) {
            return next->percent;
        }
        const ThreatPoint& last = *std::prev(next);
        return last.percent
               + ((next->percent - last.percent) * (depth - last.depth) / (next->depth - last.depth));
    }

    /// Null where the designer has chosen nothing.
    const FixedLevel* fixedAt(int depth) const
    {
        const auto found = std::ranges::find(fixed, depth, &FixedLevel::depth);
        return found == fixed.end() ? nullptr : &*found;
    }
};

} // namespace mattock
