#include "model/limits.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/page_parts.h"
#include "widgets/campaign/pages/part_list.h"
#include "widgets/common/controls/strings.h"

namespace mattock {
namespace {

std::vector<std::string> stageRows(const Campaign& campaign)
{
    std::vector<std::string> rows;
    std::ranges::transform(
        campaign.stages, std::back_inserter(rows), [&campaign](const CampaignStage& stage) {
            const int last = stage.depths.max.value_or(campaign.length);
            const QString first = QString::number(stage.depths.min);
            return (last == stage.depths.min ? CampaignPages::tr("%1, depth %2").arg(qt(stage.preset), first)
                                             : CampaignPages::tr("%1, depths %2–%3")
                                                   .arg(qt(stage.preset), first, QString::number(last)))
                .toStdString();
        });
    return rows;
}

} // namespace

QWidget* CampaignPages::stages(CampaignSession& session, QMenu& menu)
{
    const Document& document = session.document();
    const auto hasStages = [](const Campaign& campaign) { return !campaign.stages.empty(); };
    QAction* add = addEdit(
        session, menu, {"stage_add", tr("Add a stage"), "add"}, tr("Add"),
        [&document](const Campaign& /*campaign*/) { return !dungeonPresetsOf(document.project()).empty(); },
        [&session, &document](Campaign& campaign) {
            campaign.stages.push_back({dungeonPresetsOf(document.project()).front(), {session.depth()}});
        });
    QObject::connect(add, &QAction::triggered, &session,
                     [&session] { session.chooseStage(countOf(session.campaign()->stages) - 1); });
    QAction* remove = addEdit(session, menu, {"stage_remove", tr("Remove the stage"), "delete"}, tr("Remove"),
                              hasStages, [&session](Campaign& campaign) {
                                  campaign.stages.erase(campaign.stages.begin() + session.stageIndex());
                              });
    CampaignForm* list = makeListForm(
        session,
        {"stages", tr("Stages"), tr("A stage gives a range of depths to a preset."), stageRows,
         [&session] { return session.stageIndex(); }, [&session](int row) { session.chooseStage(row); }},
        {add, remove});

    auto* form = new CampaignForm{session, hasStages};
    const auto stage = [&session](Campaign& campaign) -> CampaignStage& {
        return campaign.stages.at(session.stageIndex());
    };
    form->addChoice({"stage_preset", tr("Preset")}, dungeonPresetsOf, {}, presetTie(stage));
    form->addNumber({"stage_first", tr("From depth")}, 1, limits::packLevels,
                    {[stage](Campaign& campaign) { return stage(campaign).depths.min; },
                     [stage](Campaign& campaign, int first) {
                         DepthRange& depths = stage(campaign).depths;
                         depths.min = std::min(first, depths.max.value_or(first));
                     }});
    form->addNumber({"stage_last", tr("To depth"), tr("0 runs on to the end")}, 0, limits::packLevels,
                    {[stage](Campaign& campaign) { return stage(campaign).depths.max.value_or(0); },
                     [stage](Campaign& campaign, int last) {
                         DepthRange& depths = stage(campaign).depths;
                         depths.max = last == 0 ? std::nullopt : std::optional{std::max(last, depths.min)};
                     }})
        ->setLowestText(tr("End"));
    form->addNumber({"stage_weight", tr("Weight"), tr("Its share of the depths where stages overlap")}, 0,
                    limits::weight, [stage](Campaign& campaign) -> int& { return stage(campaign).weight; });
    form->addOverrides("stage_overrides", presetTie(stage),
                       [stage](Campaign& campaign) -> FieldValues& { return stage(campaign).overrides; });
    return makePage({list, form});
}

} // namespace mattock
