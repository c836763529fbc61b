#include "model/limits.h"
#include "widgets/campaign/campaign_form.h"
#include "widgets/campaign/campaign_pages.h"
#include "widgets/campaign/page_parts.h"
#include "widgets/common/controls.h"
#include "widgets/common/list_rows.h"

#include <QMenu>

namespace mattock {

namespace {

/// A list of a campaign's stages or lands, of which one is being edited.
struct PartList {
    QString id;
    QString title;
    /// Says what the list is for while it is empty.
    QString hint;
    std::function<std::vector<std::string>(const Campaign&)> rows;
    std::function<int()> chosen;
    std::function<void(int)> choose;
};

CampaignForm* makeListForm(CampaignSession& session, const PartList& parts, const QList<QAction*>& actions)
{
    static constexpr int mostRowsShown = 5;
    auto* form = new CampaignForm{session};
    auto* list = named(new QListWidget, parts.id, parts.title);
    QLabel* hint = makeHint(parts.hint);
    auto* column = new QVBoxLayout;
    column->addWidget(hint);
    column->addWidget(list);
    form->rows().addRow(column);
    form->rows().addRow(makeButtonRow(actions));
    QObject::connect(list, &QListWidget::currentRowChanged, form, parts.choose);
    QObject::connect(list, &QListWidget::clicked, form,
                     [parts](const QModelIndex& row) { parts.choose(row.row()); });
    form->onDisplay([list, hint, parts](const Campaign& campaign) {
        displayRows(*list, parts.rows(campaign));
        const QSignalBlocker quiet{list};
        list->setCurrentRow(parts.chosen());
        hint->setVisible(list->count() == 0);
        list->setVisible(list->count() > 0);
        fitToRows(*list, mostRowsShown);
    });
    return form;
}

/// Adds a command that edits the campaign, and is offered only where it `applies`.
QAction* addEdit(CampaignSession& session, QMenu& menu, const ActionLook& look, const QString& shortText,
                 const std::function<bool(const Campaign&)>& applies, const CampaignSession::Change& change)
{
    QAction* action =
        makeAction(&menu, look, [&session, title = look.text, change] { session.edit(title, change); });
    action->setIconText(shortText);
    menu.addAction(action);
    const auto enable = [&session, action, applies] {
        action->setEnabled(session.campaign() != nullptr && applies(*session.campaign()));
    };
    QObject::connect(&session, &CampaignSession::changed, action, enable);
    enable();
    return action;
}

std::vector<std::string> stageRows(const Campaign& campaign)
{
    std::vector<std::string> rows;
    std::ranges::transform(
        campaign.stages, std::back_inserter(rows), [&campaign](const CampaignStage& stage) {
            const int last = stage.depths.max.value_or(campaign.length);
            const QString first = QString::number(stage.depths.min);
            return (last == stage.depths.min ? CampaignForm::tr("%1, depth %2").arg(qt(stage.preset), first)
                                             : CampaignForm::tr("%1, depths %2–%3")
                                                   .arg(qt(stage.preset), first, QString::number(last)))
                .toStdString();
        });
    return rows;
}

std::vector<std::string> landRows(const Campaign& campaign)
{
    std::vector<std::string> rows;
    rows.reserve(campaign.lands.size());
    for (int first = 1; const Land& land : campaign.lands) {
        rows.push_back(
            CampaignForm::tr("%1, depths %2–%3")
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
    campaign.lands.push_back({CampaignForm::tr("Land %1").arg(countOf(campaign.lands) + 1).toStdString(),
                              landPresetsOf(project).front(), sites});
}

/// The overrides go with the old preset, whose generator may be the only one that knows them.
template <class Find>
CampaignForm::Tie<std::string> presetTie(Find part)
{
    return {[part](Campaign& campaign) { return part(campaign).preset; },
            [part](Campaign& campaign, const std::string& name) {
                if (std::exchange(part(campaign).preset, name) != name) {
                    part(campaign).overrides.clear();
                }
            }};
}

} // namespace

QWidget* makeStagesPage(CampaignSession& session, QMenu& menu)
{
    const Document& document = session.document();
    const auto hasStages = [](const Campaign& campaign) { return !campaign.stages.empty(); };
    QAction* add = addEdit(
        session, menu, {"stage_add", CampaignForm::tr("Add a stage"), "add"}, CampaignForm::tr("Add"),
        [&document](const Campaign& /*campaign*/) { return !dungeonPresetsOf(document.project()).empty(); },
        [&session, &document](Campaign& campaign) {
            campaign.stages.push_back({dungeonPresetsOf(document.project()).front(), {session.depth()}});
        });
    QObject::connect(add, &QAction::triggered, &session,
                     [&session] { session.chooseStage(countOf(session.campaign()->stages) - 1); });
    QAction* remove = addEdit(session, menu, {"stage_remove", CampaignForm::tr("Remove the stage"), "delete"},
                              CampaignForm::tr("Remove"), hasStages, [&session](Campaign& campaign) {
                                  campaign.stages.erase(campaign.stages.begin() + session.stageIndex());
                              });
    CampaignForm* list = makeListForm(session,
                                      {"stages", CampaignForm::tr("Stages"),
                                       CampaignForm::tr("A stage gives a range of depths to a preset."),
                                       stageRows, [&session] { return session.stageIndex(); },
                                       [&session](int row) { session.chooseStage(row); }},
                                      {add, remove});

    auto* form = new CampaignForm{session, hasStages};
    const auto stage = [&session](Campaign& campaign) -> CampaignStage& {
        return campaign.stages.at(session.stageIndex());
    };
    form->addChoice({"stage_preset", CampaignForm::tr("Preset")}, dungeonPresetsOf, {}, presetTie(stage));
    form->addNumber({"stage_first", CampaignForm::tr("From depth")}, 1, limits::packLevels,
                    {[stage](Campaign& campaign) { return stage(campaign).depths.min; },
                     [stage](Campaign& campaign, int first) {
                         DepthRange& depths = stage(campaign).depths;
                         depths.min = std::min(first, depths.max.value_or(first));
                     }});
    form->addNumber({"stage_last", CampaignForm::tr("To depth"), CampaignForm::tr("0 runs on to the end")}, 0,
                    limits::packLevels,
                    {[stage](Campaign& campaign) { return stage(campaign).depths.max.value_or(0); },
                     [stage](Campaign& campaign, int last) {
                         DepthRange& depths = stage(campaign).depths;
                         depths.max = last == 0 ? std::nullopt : std::optional{std::max(last, depths.min)};
                     }})
        ->setLowestText(CampaignForm::tr("End"));
    form->addNumber({"stage_weight", CampaignForm::tr("Weight"),
                     CampaignForm::tr("Its share of the depths where stages overlap")},
                    0, limits::weight,
                    [stage](Campaign& campaign) -> int& { return stage(campaign).weight; });
    form->addOverrides("stage_overrides", presetTie(stage),
                       [stage](Campaign& campaign) -> ParameterValues& { return stage(campaign).overrides; });
    return makePage({list, form});
}

QWidget* makeLandsPage(CampaignSession& session, QMenu& menu)
{
    const Document& document = session.document();
    const auto hasLands = [](const Campaign& campaign) { return !campaign.lands.empty(); };
    const auto showLand = [&session](int index) { session.show({PlaceKind::Land, index + 1}); };
    QAction* add = addEdit(
        session, menu, {"land_add", CampaignForm::tr("Add a land"), "add"}, CampaignForm::tr("Add"),
        [&document](const Campaign& /*campaign*/) { return !landPresetsOf(document.project()).empty(); },
        [&document](Campaign& campaign) { addLand(campaign, document.project()); });
    QObject::connect(add, &QAction::triggered, &session,
                     [&session, showLand] { showLand(countOf(session.campaign()->lands) - 1); });
    QAction* remove = addEdit(session, menu, {"land_remove", CampaignForm::tr("Remove the land"), "delete"},
                              CampaignForm::tr("Remove"), hasLands, [&session](Campaign& campaign) {
                                  campaign.lands.erase(campaign.lands.begin() + session.landIndex());
                              });
    CampaignForm* list = makeListForm(
        session,
        {"lands", CampaignForm::tr("Lands"),
         CampaignForm::tr("A land is a map to walk between dungeons, made by a preset of the generator "
                          "“world”. The terrain under each site decides which monsters live below."),
         landRows, [&session] { return session.landIndex(); }, showLand},
        {add, remove});

    auto* form = new CampaignForm{session, hasLands};
    const auto land = [&session](Campaign& campaign) -> Land& {
        return campaign.lands.at(session.landIndex());
    };
    form->addText({"land_name", CampaignForm::tr("Name")},
                  {[land](Campaign& campaign) { return land(campaign).name; },
                   [land](Campaign& campaign, const std::string& name) {
                       land(campaign).name = name.empty() ? land(campaign).name : name;
                   }});
    form->addChoice({"land_preset", CampaignForm::tr("Preset")}, landPresetsOf, {}, presetTie(land));
    form->addNumber(
        {"land_sites", CampaignForm::tr("Dungeons"), CampaignForm::tr("How many depths lie under this land")},
        1, Land::mostSites, [land](Campaign& campaign) -> int& { return land(campaign).sites; });
    form->addOverrides("land_overrides", presetTie(land),
                       [land](Campaign& campaign) -> ParameterValues& { return land(campaign).overrides; });
    return makePage({list, form});
}

} // namespace mattock
