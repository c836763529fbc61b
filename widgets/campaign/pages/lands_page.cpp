#include "model/limits.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/page_parts.h"
#include "widgets/campaign/pages/part_list.h"
#include "widgets/common/controls/strings.h"

namespace mattock {
namespace {

std::vector<std::string> landRows(const Campaign& campaign)
{
    std::vector<std::string> rows;
    rows.reserve(campaign.lands.size());
    for (int first = 1; const Land& land : campaign.lands) {
        rows.push_back(
            CampaignPages::tr("%1, depths %2–%3")
                .arg(qt(land.name), QString::number(first), QString::number(first + land.sites - 1))
                .toStdString());
        first += land.sites;
    }
    return rows;
}

void addLand(Campaign& campaign, const Project& project)
{
    constexpr int mostNewSites = 100;
    int left = campaign.length;
    for (const Land& land : campaign.lands) {
        left -= land.sites;
    }
    const int sites = left > 0 ? std::min(left, mostNewSites) : Land{}.sites;
    campaign.length = std::min(limits::packLevels, std::max(campaign.length, campaign.length - left + sites));
    campaign.lands.push_back({CampaignPages::tr("Land %1").arg(countOf(campaign.lands) + 1).toStdString(),
                              landPresetsOf(project).front(), sites});
}

} // namespace

QWidget* CampaignPages::lands(CampaignSession& session, QMenu& menu)
{
    const Document& document = session.document();
    const auto hasLands = [](const Campaign& campaign) { return !campaign.lands.empty(); };
    const auto showLand = [&session](int index) { session.show({PlaceKind::Land, index + 1}); };
    QAction* add = addEdit(
        session, menu, {"land_add", tr("Add a land"), "add"}, tr("Add"),
        [&document](const Campaign& /*campaign*/) { return !landPresetsOf(document.project()).empty(); },
        [&document](Campaign& campaign) { addLand(campaign, document.project()); });
    QObject::connect(add, &QAction::triggered, &session,
                     [&session, showLand] { showLand(countOf(session.campaign()->lands) - 1); });
    QAction* remove = addEdit(session, menu, {"land_remove", tr("Remove the land"), "delete"}, tr("Remove"),
                              hasLands, [&session](Campaign& campaign) {
                                  campaign.lands.erase(campaign.lands.begin() + session.landIndex());
                              });
    CampaignForm* list =
        makeListForm(session,
                     {"lands", tr("Lands"),
                      tr("A land is a map to walk between dungeons, made by a preset of the generator "
                         "“world”. The terrain under each site decides which monsters live below."),
                      landRows, [&session] { return session.landIndex(); }, showLand},
                     {add, remove});

    auto* form = new CampaignForm{session, hasLands};
    const auto land = [&session](Campaign& campaign) -> Land& {
        return campaign.lands.at(session.landIndex());
    };
    form->addText({"land_name", tr("Name")}, {[land](Campaign& campaign) { return land(campaign).name; },
                                              [land](Campaign& campaign, const std::string& name) {
                                                  land(campaign).name =
                                                      name.empty() ? land(campaign).name : name;
                                              }});
    form->addChoice({"land_preset", tr("Preset")}, landPresetsOf, {}, presetTie(land));
    form->addNumber({"land_sites", tr("Dungeons"), tr("How many depths lie under this land")}, 1,
                    Land::mostSites, [land](Campaign& campaign) -> int& { return land(campaign).sites; });
    form->addNumber(
        {"land_open_sites", tr("Open sites"),
         tr("How many sites are open beyond the deepest that has been cleared. At 1 they open in order.")},
        1, Land::mostSites, [land](Campaign& campaign) -> int& { return land(campaign).openSites; });
    form->addOverrides("land_overrides", presetTie(land),
                       [land](Campaign& campaign) -> FieldValues& { return land(campaign).overrides; });
    return makePage({list, form});
}

} // namespace mattock
