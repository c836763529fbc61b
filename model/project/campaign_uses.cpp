#include "model/project/campaign_uses.h"

namespace mattock {

namespace {

/// Finds the fields of a campaign that hold one kind of name.
using FindUses = std::vector<std::string*> (*)(Campaign&);

std::vector<std::string*> pieceUses(Campaign& campaign)
{
    std::vector<std::string*> uses;
    std::ranges::transform(campaign.fixed, std::back_inserter(uses),
                           [](FixedLevel& level) { return &level.piece; });
    if (auto& village = campaign.village) {
        uses.push_back(&village->piece);
    }
    return uses;
}

std::vector<std::string*> presetUses(Campaign& campaign)
{
    std::vector<std::string*> uses;
    const auto presetOf = [](auto& part) { return &part.preset; };
    std::ranges::transform(campaign.stages, std::back_inserter(uses), presetOf);
    std::ranges::transform(campaign.fixed, std::back_inserter(uses), presetOf);
    std::ranges::transform(campaign.lands, std::back_inserter(uses), presetOf);
    return uses;
}

std::vector<std::string> usersOf(const Project& project, FindUses findUses, const std::string& name)
{
    std::vector<std::string> users;
    for (Campaign campaign : project.campaigns) {
        if (std::ranges::any_of(findUses(campaign),
                                [&name](const std::string* use) { return *use == name; })) {
            users.push_back(std::move(campaign.name));
        }
    }
    return users;
}

Patch renamed(const Project& project, FindUses findUses, const std::string& from, const std::string& to)
{
    std::vector<Campaign> campaigns = project.campaigns;
    for (Campaign& campaign : campaigns) {
        for (std::string* use : findUses(campaign)) {
            *use = *use == from ? to : *use;
        }
    }
    return campaigns == project.campaigns ? Patch{}
                                          : Patch{CampaignEdit{project.campaigns, std::move(campaigns)}};
}

} // namespace

std::vector<std::string> campaignsUsingPiece(const Project& project, const std::string& piece)
{
    return usersOf(project, pieceUses, piece);
}

std::vector<std::string> campaignsUsingPreset(const Project& project, const std::string& preset)
{
    return usersOf(project, presetUses, preset);
}

Patch renamePieceInCampaigns(const Project& project, const std::string& from, const std::string& to)
{
    return renamed(project, pieceUses, from, to);
}

Patch renamePresetInCampaigns(const Project& project, const std::string& from, const std::string& to)
{
    return renamed(project, presetUses, from, to);
}

} // namespace mattock
