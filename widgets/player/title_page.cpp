#include "widgets/player/title_page.h"

#include "model/game/content/game_presence.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/player/explored_map.h"
#include "widgets/player/place_names.h"

#include <QListWidget>
#include <QPushButton>

namespace mattock {

TitlePage::TitlePage(std::shared_ptr<const Playable> playable, const VisitStore& visits)
    : m_playable{std::move(playable)},
      m_visits{visits},
      m_continue{named(new QPushButton, "player_continue", tr("Continue"))},
      m_start{named(new QPushButton, "player_start", tr("Play"))},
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
           makeColumn({makeIntroduction(), m_continue, m_start, makeHeading(tr("Levels")), m_levels,
                       startAtLevel, m_message},
                      8));
    for (QPushButton* button : {m_continue, m_start}) {
        button->setMinimumHeight((2 * fontMetrics().lineSpacing()) + 8);
        button->setAutoDefault(true);
    }
    layOut(this, {}, makeRow({side, {m_picture, 1}}, 0));
    fillList();

    const auto startAtChosen = [this] { Q_EMIT startWanted(m_levels->currentRow() + 1); };
    connect(m_continue, &QPushButton::clicked, this, &TitlePage::continueWanted);
    connect(m_start, &QPushButton::clicked, this, [this] { Q_EMIT startWanted(std::nullopt); });
    connect(startAtLevel, &QPushButton::clicked, this, startAtChosen);
    connect(m_levels, &QListWidget::activated, this, startAtChosen);
    connect(m_levels, &QListWidget::currentRowChanged, this,
            [this](int chosen) { m_picture->display(m_visits, {PlaceKind::Dungeon, chosen + 1}); });
    say({});
    offerToContinue({});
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
    if (usesBuiltInGame(*itinerary.content)) {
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

void TitlePage::fillList()
{
    const Itinerary& itinerary = m_playable->itinerary();
    m_levels->setUniformItemSizes(true);
    m_levels->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int number = 1; const DungeonListing& dungeon : itinerary.dungeons) {
        const auto land = itinerary.landOver(number);
        QStringList parts{titleOf({PlaceKind::Dungeon, number++}, itinerary),
                          land ? titleOf(*land, itinerary) : QString{},
                          qt(dungeon.piece.empty() ? dungeon.preset : dungeon.piece),
                          dungeon.hasWarp ? tr("warp point") : QString{}};
        parts.removeAll({});
        m_levels->addItem(parts.join(QStringLiteral("  ·  ")));
    }
    m_levels->setCurrentRow(0);
}

void TitlePage::turnTo(Place place)
{
    if (place.kind == PlaceKind::Dungeon) {
        m_levels->setCurrentRow(place.number - 1);
    }
    m_picture->display(m_visits, place);
}

void TitlePage::offerToContinue(const QString& where)
{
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
