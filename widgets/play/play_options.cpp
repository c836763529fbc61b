#include "widgets/play/play_options.h"

#include "model/game/wording/naming.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/strings.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>

namespace mattock {

namespace {

class OptionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(OptionsDialog)

public:
    OptionsDialog(const Content& content, PlayOptions& options, QWidget& window) : QDialog{&window}
    {
        setWindowTitle(tr("How runs start"));
        setMinimumWidth(420);
        auto* loadout = new ChoiceField{"loadout", tr("Loadout")};
        QLabel* gear = makeHint();
        gear->setMinimumHeight(4 * gear->fontMetrics().height());
        gear->setAlignment(Qt::AlignTop);
        const auto choose = [&content, &options, gear](const std::string& name) {
            options.loadout = name;
            gear->setText(describe(findNamed(content.loadouts, name)));
        };
        loadout->offer(namesOf(content.loadouts));
        loadout->setCurrentIndex(std::max(0, loadout->findData(qt(options.loadout))));
        choose(loadout->chosen());
        auto* level = new NumberField{"experience_level", tr("Experience level"), 0, limits::experienceLevel};
        level->setLowestText(tr("usual"));
        level->display(options.level);
        auto* god = named(new QCheckBox{tr("God mode: lose no health")}, "god", tr("God mode"));
        auto* reveal =
            named(new QCheckBox{tr("Reveal the map, its secrets and its monsters")}, "reveal", tr("Reveal"));
        god->setChecked(options.god);
        reveal->setChecked(options.reveal);
        auto* buttons = makeDialogButtons(*this);

        QFormLayout* form = makeForm(this);
        form->setContentsMargins(14, 14, 14, 12);
        form->addRow(tr("Loadout"), loadout);
        form->addRow(QString{}, gear);
        form->addRow(tr("Experience level"), level);
        form->addRow(QString{}, god);
        form->addRow(QString{}, reveal);
        form->addRow(buttons);
        connect(loadout, &ChoiceField::edited, this, choose);
        connect(level, &NumberField::edited, this, [&options](int value) { options.level = value; });
        connect(god, &QCheckBox::toggled, this, [&options](bool on) { options.god = on; });
        connect(reveal, &QCheckBox::toggled, this, [&options](bool on) { options.reveal = on; });
    }

private:
    static QString describe(const Loadout* loadout)
    {
        if (loadout == nullptr) {
            return tr("Loadouts are made in the Content workspace.");
        }
        std::vector<std::string> things = loadout->companions;
        for (const Portion& portion : loadout->items) {
            things.push_back(spokenName(portion.item));
        }
        return tr("Level %1, with %2.")
            .arg(loadout->level)
            .arg(things.empty() ? tr("nothing") : qt(listed(things)));
    }
};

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
    hero.level = level > 0 ? level : hero.level;
    setup.hero = std::move(hero);
    setup.god = god;
    setup.reveal = reveal;
}

bool askForPlayOptions(const Content& content, QWidget& window)
{
    PlayOptions options = PlayOptions::stored();
    const bool isAccepted = OptionsDialog{content, options, window}.exec() == QDialog::Accepted;
    if (isAccepted) {
        options.store();
    }
    return isAccepted;
}

} // namespace mattock
