#pragma once

#include "generators/lab/sweep_order.h"
#include "model/project/patch.h"

namespace mattock {

/// What a sweep is compared with, on the same seeds.
enum class Baseline { None, BeforeEdits, LastSave, OtherPreset, OtherDifficulty };

struct LabSettings {
    /// A preset's name, or a campaign's.
    std::string subject;
    bool isCampaign = false;
    /// Each seed of a campaign is many levels, so the two ranges are kept apart.
    SeedRange presetSeeds{1, 10'000};
    SeedRange campaignSeeds{1, 50};
    int depth = 1;
    /// No bot plays if its name is empty.
    BotOrder bot;
    Baseline baseline = Baseline::None;
    std::string otherPreset;
    /// Of a campaign, and of the baseline that differs in nothing else.
    Difficulty difficulty = Difficulty::Normal;
    Difficulty otherDifficulty = Difficulty::Normal;

    bool hasBot() const { return !bot.name.empty(); }
    SeedRange& seeds() { return isCampaign ? campaignSeeds : presetSeeds; }
    SeedRange seeds() const { return isCampaign ? campaignSeeds : presetSeeds; }
    /// Goes on naming the same presets and campaign, where the patch renames them.
    void followRenames(const Patch& patch);
};

} // namespace mattock
