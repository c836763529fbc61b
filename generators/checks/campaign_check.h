#pragma once

#include "generators/campaign/campaign_survey.h"

namespace mattock {

/// What is wrong with a campaign, short of generating its dungeons. Faults within a hand-made level are left
/// to that piece's own checks.
Problems checkCampaign(const Campaign& campaign, const CampaignSurvey& survey, const Project& project);

/// Checks all of a project's campaigns, and again only once something that they depend on has changed.
class CampaignChecker {
public:
    /// Each message starts with its campaign's name.
    const Problems& check(const Project& project);

private:
    bool isCurrent(const Project& project) const;

    Project m_checked;
    Problems m_problems;
};

} // namespace mattock
