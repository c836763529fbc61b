#include "widgets/player/title_page.h"

#include "model/game/content/game_presence.h"
#include "model/game/journey/end_summary.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/player/explored_map.h"
#include "widgets/player/place_names.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace mattock {

namespace {

constexpr auto testerKey = "player/tester";

/// Empty for a dungeon that the run has yet to come to.
QString progressAt(int dungeon, const Itinerary& itinerary, const Journey& journey)
{
    if (journey.hasCleared(dungeon)) {
        return TitlePage::tr("cleared");
    }
    const std::optional<Place> land = itinerary.landOver(dungeon);
    const bool isOpen =
        land && land == itinerary.landOver(journey.nextDungeon)
        && situationOfDungeon(dungeon, itinerary.land(land->number), journey) == Situation::OpenSite;
    return isOpen ? TitlePage::tr("open") : QString{};
}

} // namespace

TitlePage::TitlePage(std::shared_ptr<const Playable> playable, const VisitStore& visits)
    : m_playable{std::move(playable)},
      m_visits{visits},
      m_continue{named(new QPushButton, "player_continue", tr("Continue"))},
      m_start{named(new QPushButton, "player_start", tr("Play"))},
      m_difficulty{new DifficultyBox{"player_difficulty"}},
      m_threat{named(makeHint(), "player_threat", {})},
      m_tester{named(new QLineEdit, "player_tester", tr("Your name"))},
      m_levels{named(new QListWidget, "player_levels", tr("Levels"))},
      m_message{named(makeHint(), "player_message", {})},
      m_picture{new ExploredMap{m_playable}}
{
    constexpr int columnWidth = 400;
    auto* startAtLevel =
        named(new QPushButton{tr("Start at this level")}, "player_start_level", tr("Start at this level"));
    auto* side = new QWidget;
    side->setFixedWidth(columnWidth);
    layOut(side, {28, 28, 28, 20},
           makeColumn({makeIntroduction(), m_continue, makeRow({{m_start, 1}, m_difficulty}), m_threat,
                       makeHeading(tr("Levels")), m_levels, startAtLevel, makeNameRow(), m_message},
                      8));
    for (QPushButton* button : {m_continue, m_start}) {
        button->setMinimumHeight((2 * fontMetrics().lineSpacing()) + 8);
        button->setAutoDefault(true);
    }
    layOut(this, {}, makeRow({side, {m_picture, 1}}, 0));
    m_levels->setUniformItemSizes(true);
    m_levels->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    offerToContinue({});
    m_levels->setCurrentRow(0);
    m_difficulty->setMinimumHeight(m_start->minimumHeight());
    m_difficulty->setToolTip(tr("The difficulty of a new run"));
    m_difficulty->display(m_playable->itinerary().difficulty);
    for (QWidget* part : std::initializer_list<QWidget*>{m_difficulty, m_threat}) {
        part->setVisible(offersDifficulties(m_playable->itinerary()));
    }
    explainDifficulty();
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, &TitlePage::explainDifficulty);

    const auto startAtChosen = [this] { Q_EMIT startWanted(m_levels->currentRow() + 1); };
    connect(m_continue, &QPushButton::clicked, this, &TitlePage::continueWanted);
    connect(m_start, &QPushButton::clicked, this, [this] { Q_EMIT startWanted(std::nullopt); });
    connect(startAtLevel, &QPushButton::clicked, this, startAtChosen);
    connect(m_levels, &QListWidget::activated, this, startAtChosen);
    connect(m_levels, &QListWidget::currentRowChanged, this,
            [this](int chosen) { m_picture->display(m_visits, {PlaceKind::Dungeon, chosen + 1}); });
    say({});
}

QWidget* TitlePage::makeIntroduction() const
{
    const Itinerary& itinerary = m_playable->itinerary();
    QLabel* title = named(makeLabel(qt(itinerary.shownName())), "player_title", {});
    QFont large = font();
    large.setPointSizeF(2.2 * large.pointSizeF());
    large.setWeight(QFont::DemiBold);
    title->setFont(large);
    title->setWordWrap(true);
    QLabel* description = makeLabel(qt(itinerary.description));
    description->setWordWrap(true);
    QStringList facts{qt(counted(countOf(itinerary.dungeons), "level"))};
    if (usesBuiltInGame(*itinerary.content) && !offersDifficulties(itinerary)) {
        facts += DifficultyBox::titleOf(itinerary.difficulty);
    }
    if (itinerary.permadeath) {
        facts += tr("Permadeath");
    }
    QWidget* heading =
        layOut(new QWidget, {0, 0, 0, 10},
               makeColumn({title, description, makeHint(facts.join(QStringLiteral("  ·  ")))}));
    description->setVisible(!itinerary.description.empty());
    return heading;
}

QLayout* TitlePage::makeNameRow()
{
    constexpr int longestName = 60;
    m_tester->setMaxLength(longestName);
    m_tester->setPlaceholderText(tr("Optional; it goes in your report"));
    m_tester->setText(QSettings{}.value(testerKey).toString());
    connect(m_tester, &QLineEdit::textEdited, this, [this] { QSettings{}.setValue(testerKey, tester()); });
    connect(m_tester, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    return makeRow({makeLabel(tr("Your name")), {m_tester, 1}});
}

QString TitlePage::tester() const
{
    return m_tester->text().simplified();
}

Difficulty TitlePage::difficulty() const
{
    return m_difficulty->chosen();
}

void TitlePage::explainDifficulty()
{
    const int percent = m_playable->itinerary().threats[difficulty()];
    m_threat->setText(percent == 100
                          ? tr("Monsters have their usual health and strength.")
                          : tr("Monsters have %1% of their usual health and strength.").arg(percent));
}

void TitlePage::fillList(const std::optional<Journey>& saved)
{
    const Itinerary& itinerary = m_playable->itinerary();
    std::vector<std::string> rows;
    rows.reserve(itinerary.dungeons.size());
    for (int number = 1; const DungeonListing& dungeon : itinerary.dungeons) {
        const auto land = itinerary.landOver(number);
        QStringList parts{titleOf({PlaceKind::Dungeon, number}, itinerary),
                          saved ? progressAt(number, itinerary, *saved) : QString{},
                          land ? titleOf(*land, itinerary) : QString{},
                          qt(dungeon.terrain),
                          qt(dungeon.piece.empty() ? dungeon.preset : dungeon.piece),
                          dungeon.hasWarp ? tr("warp point") : QString{}};
        parts.removeAll({});
        rows.push_back(parts.join(QStringLiteral("  ·  ")).toStdString());
        ++number;
    }
    displayRows(*m_levels, rows);
}

void TitlePage::turnTo(Place place)
{
    if (place.kind == PlaceKind::Dungeon) {
        m_levels->setCurrentRow(place.number - 1);
    }
    m_picture->display(m_visits, place);
}

void TitlePage::offerToContinue(const std::optional<Journey>& saved)
{
    const Itinerary& itinerary = m_playable->itinerary();
    QString where;
    if (saved) {
        where = withDifficulty(titleOf(saved->visit.place, itinerary), *saved, itinerary);
        m_difficulty->display(offersDifficulties(itinerary) ? saved->difficulty : itinerary.difficulty);
    }
    fillList(saved);
    m_continue->setText(withoutMnemonic(tr("Continue: %1").arg(where)));
    m_continue->setVisible(!where.isEmpty());
    m_start->setText(where.isEmpty() ? tr("Play") : tr("Start again"));
    QPushButton* first = where.isEmpty() ? m_start : m_continue;
    for (QPushButton* button : {m_continue, m_start}) {
        button->setDefault(button == first);
    }
    setFocusProxy(first);
}

void TitlePage::say(const QString& sentence)
{
    m_message->setText(sentence.isEmpty()
                           ? tr("In play, N pins a note where you stand, and ? lists the keys. When you are "
                                "done, save a report and send it to the designer.")
                           : sentence);
}

} // namespace mattock
