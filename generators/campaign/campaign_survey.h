#pragma once

#include "generators/campaign/lands.h"
#include "generators/campaign/level_orders.h"

namespace mattock {

/// The strength of the monsters that can be met at one depth, giants aside.
struct Threat {
    int least = 0;
    int most = 0;
    /// Each monster counts as often as it is drawn.
    double mean = 0;
};

struct SurveyedDepth {
    /// Nothing where it cannot be planned, and `problem` says why.
    std::optional<PlannedLevel> planned;
    Problem problem;
    Threat threat;
};

/// As much of a campaign as can be worked out without generating a dungeon, whatever is wrong with the rest.
struct CampaignSurvey {
    /// Depth 1 comes first.
    std::vector<SurveyedDepth> depths;
    /// Empty if any of them cannot be made, and `landProblem` says why.
    std::vector<MadeLand> lands;
    std::optional<Problem> landProblem;
};

CampaignSurvey surveyOf(const Campaign& campaign, const Project& project, Difficulty difficulty);

/// The lines of the encounter table that a generated level draws its monsters from.
std::vector<const TableEntry*> encountersOf(const PlannedLevel& planned, const Content& content);

} // namespace mattock
