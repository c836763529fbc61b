#include "widgets/campaign/pages/campaign_form.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/page_parts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"

#include <QMenu>

namespace mattock {

namespace {

/// Adds an empty entry if there is none; the session drops those that stay empty.
FixedLevel& fixedFor(Campaign& campaign, int depth)
{
    const auto place = std::ranges::lower_bound(campaign.fixed, depth, {}, &FixedLevel::depth);
    return place != campaign.fixed.end() && place->depth == depth ? *place
                                                                  : *campaign.fixed.insert(place, {depth});
}

QString factsAbout(const PlannedLevel& planned, const Content& content)
{
    QStringList facts;
    facts += planned.piece ? CampaignPages::tr("The hand-made level “%1”.").arg(qt(planned.piece->name))
                           : CampaignPages::tr("Made by the preset “%1”.").arg(qt(planned.order.preset.name));
    if (!planned.terrain.empty()) {
        facts += CampaignPages::tr("Its site stands on %1.").arg(qt(planned.terrain));
    }
    if (planned.hasWarp) {
        facts += CampaignPages::tr("It has a warp point.");
    }
    QStringList monsters;
    for (const TableEntry* entry : encountersOf(planned, content)) {
        monsters += qt(entry->type);
    }
    monsters.removeDuplicates();
    if (!planned.piece && !monsters.isEmpty()) {
        facts += CampaignPages::tr("At home here: %1.").arg(monsters.join(", "));
    }
    return facts.join(' ');
}

QList<QAction*> makeSeedActions(CampaignSession& session, QObject* parent)
{
    const auto make = [&session, parent](const ActionLook& look,
                                         const std::function<void(FixedLevel&)>& change) {
        return makeAction(parent, look, [&session, title = look.text, change] {
            session.edit(title, [&](Campaign& campaign) { change(fixedFor(campaign, session.depth())); });
            session.show({PlaceKind::Dungeon, session.depth()});
        });
    };
    QList<QAction*> actions{
        make({"level_reroll", CampaignPages::tr("New seed for this level"), "dice", {Qt::Key_N}},
             [](FixedLevel& fixed) { fixed.seed = Seed::random(); }),
        make({"level_fix", CampaignPages::tr("Fix this level's preset and seed"), "pin"},
             [&session](FixedLevel& fixed) {
                 if (const PlannedLevel* planned = session.plannedAt(fixed.depth)) {
                     fixed.preset = planned->order.preset.name;
                     fixed.seed = planned->order.seed;
                 }
             }),
        make({"level_reset", CampaignPages::tr("Leave this level to the stages"), "restart"},
             [](FixedLevel& fixed) { fixed = {fixed.depth}; })};
    actions[0]->setIconText(CampaignPages::tr("New seed"));
    actions[1]->setIconText(CampaignPages::tr("Fix"));
    actions[2]->setIconText(CampaignPages::tr("Reset"));
    return actions;
}

} // namespace

QWidget* CampaignPages::level(CampaignSession& session, QMenu& menu)
{
    auto* form = new CampaignForm{session};
    QLabel* heading = makeHeading();
    QLabel* facts = named(makeHint(), "level_facts", {});
    form->rows().addRow(heading);
    const auto fixed = [&session](Campaign& campaign) -> FixedLevel& {
        return fixedFor(campaign, session.depth());
    };
    form->addChoice({"level_preset", tr("Preset"), tr("A hand-made level takes its look and tables from it")},
                    dungeonPresetsOf, tr("From the stages"),
                    [fixed](Campaign& campaign) -> std::string& { return fixed(campaign).preset; });
    form->addChoice({"level_piece", tr("Hand-made"), tr("A piece of the kind “level” to put at this depth")},
                    handMadeLevelsOf, tr("None"),
                    [fixed](Campaign& campaign) -> std::string& { return fixed(campaign).piece; });
    TextField* seed = form->addText(
        {"level_seed", tr("Seed"), tr("Left empty, it comes from the campaign's seed and the depth")},
        {[fixed](Campaign& campaign) { return fixed(campaign).seed.value_or(Seed{""}).text(); },
         [fixed](Campaign& campaign, const std::string& text) {
             fixed(campaign).seed = text.empty() ? std::nullopt : std::optional{Seed{text}};
         }});
    const QList<QAction*> actions = makeSeedActions(session, form);
    menu.addActions(actions);
    form->rows().addRow(makeButtonRow(actions));
    form->rows().addRow(facts);
    form->onDisplay([&session, heading, facts, seed](Campaign& /*campaign*/) {
        const PlannedLevel* planned = session.plannedAt(session.depth());
        heading->setText(tr("Depth %1").arg(session.depth()));
        facts->setText(planned != nullptr ? factsAbout(*planned, session.document().content()) : QString{});
        seed->setPlaceholderText(planned != nullptr ? qt(planned->order.seed.text()) : QString{});
    });
    return makePage({form});
}

} // namespace mattock
