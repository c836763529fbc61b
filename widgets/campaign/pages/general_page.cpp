#include "model/game/content/game_presence.h"
#include "model/limits.h"
#include "widgets/campaign/pages/campaign_form.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/page_parts.h"
#include "widgets/campaign/pages/threat_forms.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

QWidget* CampaignPages::general(CampaignSession& session, QMenu& menu)
{
    auto* form = new CampaignForm{session};
    form->addText({"campaign_name", tr("Name"), tr("As in --campaign; no two campaigns share one")},
                  {[](Campaign& campaign) { return campaign.name; },
                   [&session](Campaign& campaign, const std::string& name) {
                       if (!name.empty()
                           && findNamed(session.document().project().campaigns, name) == nullptr) {
                           campaign.name = name;
                       }
                   }});
    form->addText({"campaign_title", tr("Title"), tr("What players see")}, &Campaign::title);
    form->addText({"campaign_description", tr("Description"), tr("Shown to players under the title")},
                  &Campaign::description);
    form->addText({"campaign_seed", tr("Seed"), tr("Each level's seed comes from this and its depth")},
                  {[](Campaign& campaign) { return campaign.seed.text(); },
                   [](Campaign& campaign, const std::string& text) {
                       campaign.seed = text.empty() ? campaign.seed : Seed{text};
                   }});
    form->addNumber({"campaign_length", tr("Levels"), tr("It runs from depth 1 to this depth")}, 1,
                    limits::packLevels, &Campaign::length);

    form->addHeading(tr("Hero"));
    form->addChoice(
        {"campaign_loadout", tr("Loadout"), tr("What the hero starts with")},
        [](const Project& project) { return namesOf(project.content->loadouts); }, tr("Default"),
        &Campaign::loadout);
    form->onDisplay([form, &session, row = form->rows().rowCount() - 1](const Campaign& campaign) {
        for (const QFormLayout::ItemRole role : {QFormLayout::LabelRole, QFormLayout::FieldRole}) {
            form->rows().itemAt(row, role)->widget()->setHidden(session.document().content().loadouts.empty()
                                                                && campaign.loadout.empty());
        }
    });
    form->addFlag({"campaign_permadeath", tr("Permadeath"),
                   tr("Dying starts again at the first dungeon. Otherwise the level restarts.")},
                  &Campaign::permadeath);

    form->addHeading(tr("Dungeon size by difficulty"));
    for (const Difficulty difficulty : allDifficulties) {
        form->addNumber(
            {"campaign_size_" + qt(difficultyNames[difficulty]), DifficultyBox::titleOf(difficulty),
             tr("The area of each dungeon, against what its preset makes")},
            Campaign::leastSize, Campaign::mostSize,
            [difficulty](Campaign& campaign) -> int& { return campaign.sizes[difficulty]; }, "%");
    }
    auto* threats = new CampaignForm{session};
    threats->addHeading(tr("Threat by difficulty"));
    for (const Difficulty difficulty : allDifficulties) {
        threats->addNumber(
            {"campaign_threat_" + qt(difficultyNames[difficulty]), DifficultyBox::titleOf(difficulty),
             tr("The monsters' health and strength, against what the level gives them")},
            limits::leastThreat, limits::mostThreat,
            [difficulty](Campaign& campaign) -> int& { return campaign.threats[difficulty]; }, "%");
    }
    QBoxLayout* ofMonsters = makeColumn({threats});
    for (QWidget* part : makeThreatCurveForms(session, menu)) {
        ofMonsters->addWidget(part);
    }
    QWidget* monsters = layOut(new QWidget, {}, ofMonsters);
    QObject::connect(&session, &CampaignSession::changed, monsters, [&session, monsters] {
        monsters->setVisible(usesBuiltInGame(session.document().content()));
    });
    QLabel* hint = makeHint(tr("A campaign says which levels follow which. Its settings will appear here."));
    QObject::connect(&session, &CampaignSession::changed, hint,
                     [&session, hint] { hint->setVisible(session.campaign() == nullptr); });
    return makePage({hint, form, monsters});
}

} // namespace mattock
