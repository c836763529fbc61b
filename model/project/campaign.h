#pragma once

#include "model/game/content/content.h"
#include "model/grid/seed.h"
#include "model/map/level.h"

namespace mattock {

enum class Difficulty { Easy, Normal, Hard };
inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};
inline constexpr EnumNames<Difficulty, 3> difficultyNames{{"easy", "normal", "hard"}};

/// The area of the dungeons at each difficulty, in percent of what their presets make.
struct DungeonSizes {
    static constexpr int least = 25;
    static constexpr int most = 400;

    std::array<int, allDifficulties.size()> percents{60, 100, 160};
    UnknownFields unknown;

    bool operator==(const DungeonSizes&) const = default;

    int& operator[](Difficulty difficulty) { return percents.at(static_cast<std::size_t>(difficulty)); }
    int operator[](Difficulty difficulty) const { return percents.at(static_cast<std::size_t>(difficulty)); }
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
    DungeonSizes sizes;
    /// What the hero starts with; the content's first loadout if empty.
    std::string loadout;
    /// Shown to players.
    std::string title;
    std::string description;
    UnknownFields unknown;

    bool operator==(const Campaign&) const = default;

    /// Null where the designer has chosen nothing.
    const FixedLevel* fixedAt(int depth) const
    {
        const auto found = std::ranges::find(fixed, depth, &FixedLevel::depth);
        return found == fixed.end() ? nullptr : &*found;
    }
};

} // namespace mattock
