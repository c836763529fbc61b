#include "widgets/campaign/pages/threat_forms.h"

#include "model/limits.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/part_list.h"

namespace mattock {
namespace {

std::vector<std::string> threatRows(const Campaign& campaign)
{
    return transformed(campaign.threatCurve, [](const ThreatPoint& point) {
        return CampaignPages::tr("Depth %1: %2%").arg(point.depth).arg(point.percent).toStdString();
    });
}

/// The depth on show, or else the last, or else the first that has no point yet; 0 if all have one.
int depthForNewPoint(const Campaign& campaign, int shown)
{
    const auto isFree = [&campaign](int depth) {
        return !std::ranges::binary_search(campaign.threatCurve, depth, {}, &ThreatPoint::depth);
    };
    for (const int depth : {shown, campaign.length}) {
        if (isFree(depth)) {
            return depth;
        }
    }
    for (int step = 1; step < campaign.length; ++step) {
        if (const int depth = 1 + ((shown + step - 1) % campaign.length); isFree(depth)) {
            return depth;
        }
    }
    return 0;
}

/// Returns its place in the curve. The curve must have no point at that depth.
int insertThreatPoint(Campaign& campaign, ThreatPoint point)
{
    std::vector<ThreatPoint>& curve = campaign.threatCurve;
    const auto next = std::ranges::lower_bound(curve, point.depth, {}, &ThreatPoint::depth);
    const auto place = static_cast<int>(next - curve.begin());
    curve.insert(next, std::move(point));
    return place;
}

} // namespace

QList<QWidget*> makeThreatCurveForms(CampaignSession& session, QMenu& menu)
{
    const auto chosen = std::make_shared<int>(0);
    const auto placeIn = [chosen](const Campaign& campaign) {
        return std::clamp(*chosen, 0, std::max(0, countOf(campaign.threatCurve) - 1));
    };
    const auto point = [placeIn](Campaign& campaign) -> ThreatPoint& {
        return campaign.threatCurve.at(placeIn(campaign));
    };
    const auto hasPoints = [](const Campaign& campaign) { return !campaign.threatCurve.empty(); };
    QAction* add = addEdit(
        session, menu, {"threat_add", CampaignPages::tr("Add a point to the threat curve"), "add"},
        CampaignPages::tr("Add"), [](const Campaign& campaign) { return depthForNewPoint(campaign, 1) > 0; },
        [&session, chosen](Campaign& campaign) {
            const int depth = depthForNewPoint(campaign, session.depth());
            *chosen = insertThreatPoint(campaign, {depth, campaign.threatAt(depth)});
        });
    QAction* remove = addEdit(
        session, menu, {"threat_remove", CampaignPages::tr("Remove the point of the threat curve"), "delete"},
        CampaignPages::tr("Remove"), hasPoints, [placeIn](Campaign& campaign) {
            campaign.threatCurve.erase(campaign.threatCurve.begin() + placeIn(campaign));
        });

    auto* form = new CampaignForm{session, hasPoints};
    form->addNumber(
        {"threat_depth", CampaignPages::tr("Depth"), CampaignPages::tr("No two points share one")}, 1,
        limits::packLevels,
        {[point](Campaign& campaign) { return point(campaign).depth; },
         [point, placeIn, chosen](Campaign& campaign, int depth) {
             std::vector<ThreatPoint>& curve = campaign.threatCurve;
             if (!std::ranges::binary_search(curve, depth, {}, &ThreatPoint::depth)) {
                 ThreatPoint moved = point(campaign);
                 moved.depth = depth;
                 curve.erase(curve.begin() + placeIn(campaign));
                 *chosen = insertThreatPoint(campaign, std::move(moved));
             }
         }});
    form->addNumber(
        {"threat_percent", CampaignPages::tr("Threat"),
         CampaignPages::tr("The monsters' health and strength at this depth")},
        limits::leastThreat, limits::mostThreat,
        [point](Campaign& campaign) -> int& { return point(campaign).percent; }, "%");
    CampaignForm* list = makeListForm(
        session,
        {"threat_curve", CampaignPages::tr("Threat curve"),
         CampaignPages::tr("Points make the monsters weaker or stronger by depth, at every difficulty."),
         threatRows, [&session, placeIn] { return placeIn(*session.campaign()); },
         [chosen, form](int row) {
             *chosen = row;
             form->refresh();
         }},
        {add, remove});
    list->rows().insertRow(0, makeHeading(CampaignPages::tr("Threat curve")));
    return {list, form};
}

} // namespace mattock
