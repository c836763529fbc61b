#include "widgets/lab/sweep_bar.h"

#include "generators/lab/depth_bands.h"
#include "generators/lab/playtest.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/shell_command.h"
#include "widgets/common/controls/strings.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mattock {

namespace {

/// Beside its name, an entry holds whether it is a campaign, or which kind of baseline.
constexpr int kindRole = Qt::UserRole + 1;

void addEntry(QComboBox& box, const QIcon& picture, const QString& text, const std::string& name, int kind,
              bool chosen)
{
    box.addItem(picture, text, qt(name));
    box.setItemData(box.count() - 1, kind, kindRole);
    if (chosen) {
        box.setCurrentIndex(box.count() - 1);
    }
}

QString textOf(SeedRange seeds)
{
    return QStringLiteral("%1..%2").arg(seeds.first).arg(seeds.last);
}

} // namespace

SweepBar::SweepBar(LabSession& session, QMenu& menu)
    : m_session{session},
      m_subject{new ChoiceField{"lab_subject", tr("The preset or campaign to sweep")}},
      m_difficulty{new DifficultyBox{"lab_difficulty"}},
      m_seeds{new TextField{"lab_seeds", tr("Seeds")}},
      m_depth{new NumberField{"lab_depth", tr("Depth"), 1, limits::depth}},
      m_bot{new ChoiceField{"lab_bot", tr("Bot")}},
      m_loadout{new ChoiceField{"lab_loadout", tr("The bot's loadout")}},
      m_baseline{new ChoiceField{"lab_baseline", tr("Compare with")}}
{
    named(this, "sweep_bar", tr("Sweep"))->setIconSize({18, 18});
    m_subject->setMinimumContentsLength(9);
    m_baseline->setMinimumContentsLength(12);
    m_seeds->setAlignment(Qt::AlignCenter);
    m_seeds->setFixedWidth(fontMetrics().horizontalAdvance("0") * 12);
    m_seeds->setToolTip(tr("The first and the last seed, such as 1..100000"));
    m_depth->setSliderVisible(false);
    m_loadout->setToolTip(m_loadout->accessibleName());
    m_bot->setToolTip(
        tr("Careful plays as a careful person does, the explorer clears each level with its map "
           "in hand, and the rusher makes straight for the exit"));
    addWidget(m_subject);
    m_difficultyShown = addWidget(m_difficulty);
    addField(tr("Seeds"), m_seeds);
    m_depthShown = addField(tr("Depth"), m_depth);
    addField(tr("Bot"), m_bot);
    m_loadoutShown = addWidget(m_loadout);
    addField(tr("Compare with"), m_baseline);
    addWidget(makeSpacer());
    QAction* copy = makeAction(this,
                               {"copy_sweep_command",
                                tr("Copy the command that makes this sweep"),
                                "copy",
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                               [this] {
                                   QGuiApplication::clipboard()->setText(commandLine());
                                   Q_EMIT message(tr("Copied: %1").arg(commandLine()));
                               });
    addAction(copy);
    menu.addAction(copy);
    connectFields();
    connect(&session, &LabSession::settingsChanged, this, &SweepBar::display);
}

QAction* SweepBar::addField(const QString& label, QWidget* field)
{
    QWidget* pair = layOut(new QWidget, {10, 0, 0, 0}, makeRow({makeCaption(label), field}, 5));
    pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return addWidget(pair);
}

void SweepBar::connectFields()
{
    connect(m_subject, &ChoiceField::edited, this, [this](const std::string& name) {
        m_session.change([&](LabSettings& settings) {
            settings.subject = name;
            settings.isCampaign = m_subject->currentData(kindRole).toBool();
            const Campaign* campaign = findNamed(m_session.document().project().campaigns, name);
            if (settings.isCampaign && campaign != nullptr) {
                constexpr int usualLevels = 4000;
                settings.campaignSeeds = seedsToMake(usualLevels, campaign->length);
            }
        });
    });
    connect(m_difficulty, &QComboBox::activated, this, [this] {
        m_session.change([this](LabSettings& settings) {
            const Difficulty before = std::exchange(settings.difficulty, m_difficulty->chosen());
            if (settings.otherDifficulty == settings.difficulty) {
                settings.otherDifficulty = before;
            }
        });
    });
    connect(m_seeds, &TextField::edited, this, [this](const QString& text) {
        if (const auto seeds = SeedRange::parse(text.toStdString())) {
            m_session.change([range = *seeds](LabSettings& settings) { settings.seeds() = range; });
        } else {
            Q_EMIT message(tr("Write the seeds as two numbers, the lower first, such as 1..100000."));
            display();
        }
    });
    connect(m_depth, &NumberField::edited, this, [this](int depth) {
        m_session.change([depth](LabSettings& settings) { settings.depth = depth; });
    });
    for (ChoiceField* field : {m_bot, m_loadout}) {
        connect(field, &ChoiceField::edited, this, [this] {
            m_session.change(
                [this](LabSettings& settings) { settings.bot = {m_bot->chosen(), m_loadout->chosen()}; });
        });
    }
    connect(m_baseline, &ChoiceField::edited, this, [this](const std::string& name) {
        m_session.change([&](LabSettings& settings) {
            settings.baseline = static_cast<Baseline>(m_baseline->currentData(kindRole).toInt());
            settings.otherPreset = name;
            settings.otherDifficulty = difficultyNames.find(name).value_or(settings.otherDifficulty);
        });
    });
}

void SweepBar::display()
{
    const LabSettings& settings = m_session.settings();
    offerSubjects();
    m_difficulty->display(settings.difficulty);
    m_difficultyShown->setVisible(settings.isCampaign);
    m_seeds->display(textOf(settings.seeds()));
    m_depth->display(settings.depth);
    m_depthShown->setVisible(!settings.isCampaign);
    m_bot->offer(sweepBots(), tr("None"));
    m_bot->display(settings.bot.name);
    m_loadout->offer(namesOf(m_session.document().content().loadouts), tr("Usual gear"));
    m_loadout->display(settings.bot.loadout);
    m_loadoutShown->setVisible(settings.hasBot() && !m_session.document().content().loadouts.empty());
    offerBaselines();
}

void SweepBar::offerSubjects()
{
    const LabSettings& settings = m_session.settings();
    const Project& project = m_session.document().project();
    m_subject->clear();
    for (const bool isCampaign : {false, true}) {
        const QIcon picture = icon(isCampaign ? "campaign" : "generate");
        for (const std::string& name : isCampaign ? namesOf(project.campaigns) : namesOf(project.presets)) {
            addEntry(*m_subject, picture, qt(name), name, isCampaign ? 1 : 0,
                     isCampaign == settings.isCampaign && name == settings.subject);
        }
    }
}

void SweepBar::offerBaselines()
{
    const LabSettings& settings = m_session.settings();
    const std::string other =
        settings.isCampaign ? std::string{difficultyNames[settings.otherDifficulty]} : settings.otherPreset;
    const auto add = [&](Baseline kind, const QString& text, const std::string& name = {}) {
        addEntry(*m_baseline, {}, text, name, static_cast<int>(kind),
                 kind == settings.baseline && (name.empty() || name == other));
    };
    m_baseline->clear();
    add(Baseline::None, tr("Nothing"));
    add(Baseline::BeforeEdits, tr("Before my edits"));
    m_baseline->setItemData(1, tr("The project as the Lab saw it before the latest edits"), Qt::ToolTipRole);
    add(Baseline::LastSave, tr("The last save"));
    m_baseline->insertSeparator(m_baseline->count());
    if (settings.isCampaign) {
        for (const Difficulty difficulty : allDifficulties) {
            if (difficulty != settings.difficulty) {
                add(Baseline::OtherDifficulty, DifficultyBox::titleOf(difficulty),
                    std::string{difficultyNames[difficulty]});
            }
        }
    } else {
        for (const Preset& preset : m_session.document().project().presets) {
            add(Baseline::OtherPreset, qt(preset.name), preset.name);
        }
    }
}

QString SweepBar::commandLine() const
{
    const LabSettings& settings = m_session.settings();
    QStringList words{"mattock",
                      "sweep",
                      settings.isCampaign ? "--campaign" : "--preset",
                      qt(settings.subject),
                      "--seeds",
                      textOf(settings.seeds())};
    const auto add = [&words](const char* option, const QString& value) {
        if (!value.isEmpty()) {
            words << option << value;
        }
    };
    add("--depth", settings.isCampaign || settings.depth == 1 ? QString{} : QString::number(settings.depth));
    add("--difficulty", settings.isCampaign ? qt(difficultyNames[settings.difficulty]) : QString{});
    add("--bot", qt(settings.bot.name));
    add("--loadout", settings.hasBot() ? qt(settings.bot.loadout) : QString{});
    add("--where", m_session.searchText().trimmed());
    add("--project", m_session.document().folder());
    return shellCommand(words);
}

} // namespace mattock
