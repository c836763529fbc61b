#pragma once

#include "model/content/content.h"
#include "model/grid/seed.h"

namespace mattock {

/// A preset's claim on some depths of a campaign.
struct CampaignStage {
    std::string preset;
    DepthRange depths;
    /// Its share where stages overlap.
    int weight = 10;
};

/// Which levels follow which.
struct Campaign {
    std::string name;
    Seed seed;
    /// It runs from depth 1 to this depth.
    int length = 1;
    std::vector<CampaignStage> stages;
};

} // namespace mattock
