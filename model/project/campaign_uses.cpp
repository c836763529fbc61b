#include "model/project/campaign_uses.h"

namespace mattock {

namespace {

std::vector<std::string*> presetUses(Campaign& campaign)
{
    std::vector<std::string*> uses;
    const auto presetOf = [](auto& part) { return &part.preset; };
    std::ranges::transform(campaign.stages, std::back_inserter(uses), presetOf);
    std::ranges::transform(campaign.fixed, std::back_inserter(uses), presetOf);
    std::ranges::transform(campaign.lands, std::back_inserter(uses), presetOf);
    return uses;
}

} // namespace

std::vector<std::string> campaignsUsingPreset(const Project& project, const std::string& preset)
{
    std::vector<std::string> users;
    for (Campaign campaign : project.campaigns) {
        if (std::ranges::any_of(presetUses(campaign),
                                [&preset](const std::string* use) { return *use == preset; })) {
            users.push_back(std::move(campaign.name));
        }
    }
    return users;
}

Patch renamePresetInCampaigns(const Project& project, const std::string& from, const std::string& to)
{
    std::vector<Campaign> campaigns = project.campaigns;
    for (Campaign& campaign : campaigns) {
        for (std::string* use : presetUses(campaign)) {
            *use = *use == from ? to : *use;
        }
    }
    return campaigns == project.campaigns ? Patch{}
                                          : Patch{CampaignEdit{project.campaigns, std::move(campaigns)}};
}

} // namespace mattock
