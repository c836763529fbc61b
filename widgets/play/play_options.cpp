#include "widgets/play/play_options.h"

#include "model/game/content/game_presence.h"
#include "model/game/wording/naming.h"
#include "model/map/tile_effects.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/strings.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>

namespace mattock {

namespace {

QString describeGear(const Loadout* loadout)
{
    if (loadout == nullptr) {
        return PlayOptions::tr("Loadouts are made in the Content workspace.");
    }
    std::vector<std::string> things = loadout->companions;
    for (const Portion& portion : loadout->items) {
        things.push_back(spokenName(portion.item));
    }
    return PlayOptions::tr("Level %1, with %2.")
        .arg(loadout->level)
        .arg(things.empty() ? PlayOptions::tr("nothing") : qt(listed(things)));
}

} // namespace

PlayOptions PlayOptions::stored()
{
    const QSettings settings;
    return {settings.value("play/loadout").toString().toStdString(),
            std::clamp(settings.value("play/level").toInt(), 0, limits::experienceLevel),
            settings.value("play/god").toBool(), settings.value("play/reveal").toBool()};
}

void PlayOptions::store() const
{
    QSettings settings;
    settings.setValue("play/loadout", qt(loadout));
    settings.setValue("play/level", level);
    settings.setValue("play/god", god);
    settings.setValue("play/reveal", reveal);
}

void PlayOptions::applyTo(RunSetup& setup, const Content& content) const
{
    Hero hero = newHero(content, findNamed(content.loadouts, loadout) != nullptr ? loadout : "");
    hero.level = level > 0 && usesBuiltInGame(content) ? level : hero.level;
    setup.hero = std::move(hero);
    setup.god = god;
    setup.reveal = reveal;
}

bool PlayOptions::ask(const Content& content, QWidget& window)
{
    PlayOptions options = stored();
    QDialog dialog{&window};
    dialog.setWindowTitle(tr("How runs start"));
    dialog.setMinimumWidth(420);
    auto* loadoutField = new ChoiceField{"loadout", tr("Loadout")};
    QLabel* gear = makeHint();
    gear->setMinimumHeight(4 * gear->fontMetrics().height());
    gear->setAlignment(Qt::AlignTop);
    const auto choose = [&content, &options, gear](const std::string& name) {
        options.loadout = name;
        gear->setText(describeGear(findNamed(content.loadouts, name)));
    };
    loadoutField->offer(namesOf(content.loadouts));
    loadoutField->setCurrentIndex(std::max(0, loadoutField->findData(qt(options.loadout))));
    choose(loadoutField->chosen());
    auto* levelField =
        new NumberField{"experience_level", tr("Experience level"), 0, limits::experienceLevel};
    levelField->setLowestText(tr("usual"));
    levelField->display(options.level);
    auto* godBox = named(new QCheckBox{tr("God mode: lose no health")}, "god", tr("God mode"));
    const bool hasGame = usesBuiltInGame(content);
    auto* revealBox = named(new QCheckBox{hasGame ? tr("Reveal the map, its secrets and its monsters")
                                                  : tr("Reveal the map and its secrets")},
                            "reveal", tr("Reveal"));
    godBox->setChecked(options.god);
    revealBox->setChecked(options.reveal);

    QFormLayout* form = makeForm(&dialog);
    form->setContentsMargins(14, 14, 14, 12);
    form->addRow(tr("Loadout"), loadoutField);
    form->addRow(QString{}, gear);
    form->addRow(tr("Experience level"), levelField);
    form->addRow(QString{}, godBox);
    form->addRow(QString{}, revealBox);
    form->addRow(makeDialogButtons(dialog));
    for (QWidget* field : std::initializer_list<QWidget*>{loadoutField, gear, levelField}) {
        form->setRowVisible(field, hasGame);
    }
    form->setRowVisible(godBox, hasGame || anyHurts(content.tiles));
    QObject::connect(loadoutField, &ChoiceField::edited, &dialog, choose);
    QObject::connect(levelField, &NumberField::edited, &dialog, [&](int value) { options.level = value; });
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    PlayOptions{options.loadout, options.level, godBox->isChecked(), revealBox->isChecked()}.store();
    return true;
}

} // namespace mattock
