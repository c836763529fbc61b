#include "model/game/journey/trade.h"
#include "model/limits.h"
#include "widgets/campaign/pages/campaign_form.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/page_parts.h"
#include "widgets/common/controls/controls.h"

namespace mattock {

namespace {

/// Only for a campaign that has one.
Village& villageOf(Campaign& campaign)
{
    return campaign.village ? *campaign.village : campaign.village.emplace();
}

} // namespace

QWidget* CampaignPages::village(CampaignSession& session)
{
    auto* choice = new CampaignForm{session};
    choice->addChoice({"village_piece", tr("Village"), tr("A piece of the kind “level”")}, handMadeLevelsOf,
                      tr("None"),
                      {[](Campaign& campaign) { return campaign.village.value_or(Village{}).piece; },
                       [](Campaign& campaign, const std::string& piece) {
                           villageOf(campaign).piece = piece;
                           if (piece.empty()) {
                               campaign.village.reset();
                           }
                       }});
    auto* absent = new CampaignForm{session, [](const Campaign& campaign) { return !campaign.village; }};
    absent->rows().addRow(
        makeHint(tr("A village is a painted level where the hero starts. Paint sites on it for the shop, "
                    "the inn, the hiring place and the warp point.")));

    auto* form =
        new CampaignForm{session, [](const Campaign& campaign) { return campaign.village.has_value(); }};
    form->addChoice(
        {"village_theme", tr("Theme")}, [](const Project& project) { return namesOf(project.themes); },
        tr("Default"), [](Campaign& campaign) -> std::string& { return villageOf(campaign).theme; });
    form->addColor({"village_ambient", tr("Ambient")},
                   [](Campaign& campaign) -> Color& { return villageOf(campaign).ambient; });
    form->addNumber({"village_warps", tr("Warp every"),
                     tr("Every so many depths, a level has a warp point to the village")},
                    0, limits::packLevels, &Campaign::warpEvery)
        ->setLowestText(tr("Never"));
    form->addNumber({"village_inn", tr("Inn price"), tr("The gold that a night's rest costs")}, 0,
                    limits::statistic,
                    [](Campaign& campaign) -> int& { return villageOf(campaign).services.innPrice; });
    form->addChecklist(
        {"village_wares", tr("Wares"), tr("With none ticked, the shop sells all that has a price.")},
        [](const Project& project) { return waresOf({}, *project.content); },
        [](Campaign& campaign) -> auto& { return villageOf(campaign).services.wares; });
    form->addChecklist(
        {"village_companions", tr("Companions"), tr("With none ticked, all who have a price can be hired.")},
        [](const Project& project) { return namesOf(project.content->companions); },
        [](Campaign& campaign) -> auto& { return villageOf(campaign).services.companions; });
    return makePage({choice, absent, form});
}

} // namespace mattock
