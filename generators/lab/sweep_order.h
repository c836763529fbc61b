#pragma once

#include "model/project/campaign.h"
#include "model/project/preset.h"

#include <variant>

namespace mattock {

struct BotOrder {
    std::string name;
    /// The campaign's own, or else the content's first, if empty.
    std::string loadout;

    bool operator==(const BotOrder&) const = default;
};

/// What to sweep. A preset gives one level for each seed. A campaign takes each seed as its own, and gives a
/// level for each depth.
struct SweepOrder {
    std::variant<Preset, Campaign> subject;
    SeedRange seeds;
    /// The depth of a preset's levels, or that beyond which a campaign is not followed.
    int depth = 1;
    std::optional<BotOrder> bot;
    /// Of a campaign.
    Difficulty difficulty = Difficulty::Normal;
    /// In a campaign, a hero goes no further than the first level that it does not finish, and only its last
    /// level gives a row.
    bool oneRowEach = false;

    bool isCampaign() const { return std::holds_alternative<Campaign>(subject); }
};

} // namespace mattock
