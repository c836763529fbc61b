#include "widgets/player/situation_panel.h"

#include "model/game/journey/open_sites.h"
#include "model/game/wording/naming.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/common/controls/look.h"
#include "widgets/play/drawing/run_sprites.h"
#include "widgets/play/pages/figure_grid.h"
#include "widgets/play/session/item_text.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QTabBar>

namespace mattock {

namespace {

bool endsTheRun(Situation situation)
{
    return situation == Situation::Victory || situation == Situation::Death || situation == Situation::GaveUp;
}

} // namespace

SituationPanel::SituationPanel(JourneyPlay& play)
    : m_play{play},
      m_heading{named(makeHeading(), "prospect_heading", {})},
      m_text{named(makeHint(), "prospect_text", {})},
      m_figures{new FigureGrid{4}},
      m_sides{named(new QTabBar, "prospect_sides", tr("Buy or sell"))},
      m_list{named(new QListWidget, "prospect_deals", tr("Offers"))},
      m_button{named(new QPushButton, "prospect_button", {})}
{
    makeFloating(*named(this, "prospect", tr("What you can do here")));
    m_heading->setWordWrap(true);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    m_sides->addTab(tr("Buy"));
    m_sides->addTab(tr("Sell"));
    m_sides->setDrawBase(false);
    m_sides->setFocusPolicy(Qt::NoFocus);
    m_list->setIconSize({32, 32});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_button->setDefault(true);
    m_button->setFocusPolicy(Qt::NoFocus);
    layOut(this, {14, 6, 14, 14}, makeColumn({m_heading, m_text, m_figures, m_sides, m_list, m_button}));
    connect(&play, &JourneyPlay::changed, this, &SituationPanel::display);
    connect(m_sides, &QTabBar::currentChanged, this, &SituationPanel::display);
    connect(m_list, &QListWidget::doubleClicked, this, &SituationPanel::press);
    connect(m_button, &QPushButton::clicked, this, &SituationPanel::press);
    hide();
}

SituationPanel::Wording SituationPanel::wordingOf(Situation situation) const
{
    const Itinerary& itinerary = m_play.itinerary();
    const Journey& journey = m_play.journey();
    const QString purse = tr("You have %1 gold.").arg(m_play.run().hero.inventory.gold);
    switch (situation) {
    case Situation::OpenSite:
    case Situation::ClosedSite:
    case Situation::ClearedSite: return wordingOfSite(situation);
    case Situation::WarpToVillage:
        return {tr("Warp point"), tr("It leads to the village. This level will wait for you as it is."),
                tr("Warp to the village")};
    case Situation::WarpBack:
        return {tr("Warp point"), tr("It leads back to the one that you last used."),
                tr("Warp to level %1").arg(journey.lastWarp ? journey.lastWarp->place.number : 0)};
    case Situation::IdleWarp:
        return {tr("Warp point"), tr("It wakes once you have used a warp point below.")};
    case Situation::Shop: return {tr("Shop"), purse, m_sides->currentIndex() == 0 ? tr("Buy") : tr("Sell")};
    case Situation::Inn:
        return {tr("Inn"), tr("A night here heals you and your companions. %1").arg(purse),
                tr("Rest for %1 gold").arg(itinerary.village.value_or(Services{}).innPrice)};
    case Situation::Hiring: return {tr("Companions for hire"), purse, tr("Hire")};
    default: return wordingOfEnd(situation);
    }
}

SituationPanel::Wording SituationPanel::wordingOfSite(Situation situation) const
{
    const Itinerary& itinerary = m_play.itinerary();
    const LandListing& land = itinerary.land(m_play.journey().visit.place.number);
    const std::optional<int> dungeon = land.dungeonAt(m_play.run().player().at);
    const QString open = qt(describeOpenSites(land, m_play.journey()));
    if (!dungeon) {
        return {tr("An empty site"), open};
    }
    if (situation == Situation::OpenSite) {
        return {tr("Level %1").arg(*dungeon), qt(describeSite(*dungeon, itinerary)), tr("Go down")};
    }
    if (situation == Situation::ClearedSite) {
        return {tr("Level %1, cleared").arg(*dungeon), open};
    }
    return {tr("Level %1, closed").arg(*dungeon), tr("Sites open as you go deeper. %1").arg(open)};
}

SituationPanel::Wording SituationPanel::wordingOfEnd(Situation situation) const
{
    const Itinerary& itinerary = m_play.itinerary();
    const QString verdict = qt(m_play.summary().verdict);
    if (situation == Situation::Victory) {
        return {tr("You have come through %1").arg(qt(itinerary.shownName())), verdict, tr("Save report…")};
    }
    if (situation == Situation::Death) {
        return {tr("You have died"), verdict,
                itinerary.permadeath ? tr("Start again from the beginning") : tr("Try the level again")};
    }
    if (situation == Situation::GaveUp) {
        const Place here = m_play.journey().visit.place;
        const bool comesUp = here.kind == PlaceKind::Dungeon && itinerary.landOver(here.number);
        return {tr("You turn back"), tr("%1 You go on as you were when you arrived.").arg(verdict),
                comesUp ? tr("Back to %1").arg(withoutMnemonic(qt(nameOfWayTo(here.number, itinerary))))
                        : tr("Try the level again")};
    }
    return {tr("The way on"), tr("The next map could not be loaded."), tr("Try again")};
}

void SituationPanel::display()
{
    const Situation situation = m_play.situation();
    if (std::exchange(m_shown, situation) != situation && m_list->hasFocus()) {
        Q_EMIT done();
    }
    if (situation == Situation::None || endsTheRun(situation) || m_dismissedAt != m_play.run().player().at) {
        m_dismissedAt.reset();
    }
    setVisible(situation != Situation::None && !m_dismissedAt);
    if (isHidden()) {
        return;
    }
    dress(endsTheRun(situation));
    m_figures->display(endsTheRun(situation) ? m_play.summary().figures : std::vector<EndFigure>{});
    const Wording wording = wordingOf(situation);
    m_heading->setText(wording.heading);
    m_text->setText(wording.text);
    m_button->setText(tr("%1 (Enter)").arg(wording.button));
    m_sides->setVisible(situation == Situation::Shop);
    listDeals();
    const bool isCounter = situation == Situation::Shop || situation == Situation::Hiring;
    m_list->setVisible(isCounter && !m_deals.empty());
    m_button->setVisible(!wording.button.isEmpty() && !(isCounter && m_deals.empty()));
}

void SituationPanel::dress(bool asEnding)
{
    setFixedWidth(asEnding ? 440 : 300);
    parentWidget()->layout()->setAlignment(this,
                                           Qt::AlignTop | (asEnding ? Qt::AlignHCenter : Qt::AlignLeft));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * (asEnding ? 1.7 : 1));
    large.setWeight(QFont::DemiBold);
    m_heading->setFont(large);
    for (QLabel* label : {m_heading, m_text}) {
        label->setAlignment(asEnding ? Qt::AlignHCenter : Qt::AlignLeft);
    }
}

QString SituationPanel::nameOf(const Deal& deal) const
{
    // Selling must not give away what an unknown scroll is.
    return qt(deal.kind == DealKind::Sell ? itemName(deal.name, m_play.run()) : spokenName(deal.name));
}

void SituationPanel::listDeals()
{
    static constexpr int mostRowsShown = 7;
    const Run& run = m_play.run();
    m_deals = dealsAt(m_shown, run.hero, m_play.itinerary().village.value_or(Services{}), *run.content);
    std::erase_if(m_deals, [this](const Deal& deal) {
        return m_shown == Situation::Shop && (deal.kind == DealKind::Sell) != (m_sides->currentIndex() == 1);
    });
    std::vector<std::string> rows;
    std::ranges::transform(m_deals, std::back_inserter(rows), [this, &run](const Deal& deal) {
        QString row = tr("%1  ·  %2 gold").arg(capitalised(nameOf(deal)), QString::number(deal.price));
        if (const MonsterType* companion =
                deal.kind == DealKind::Hire ? findNamed(run.content->companions, deal.name) : nullptr) {
            row += '\n'
                   + tr("Health %1, strength %2, range %3")
                         .arg(companion->health)
                         .arg(companion->strength)
                         .arg(companion->range);
        }
        return row.toStdString();
    });
    displayRows(*m_list, rows);
    const std::shared_ptr<const ThemeArt> art = m_play.art();
    for (int row = 0; row < m_list->count(); ++row) {
        const Deal& deal = m_deals[row];
        m_list->item(row)->setIcon(
            pixelIcon(spriteImage(*art, deal.kind == DealKind::Hire ? "companion" : "item", deal.name)));
        m_list->item(row)->setToolTip(deal.kind == DealKind::Buy
                                          ? plainTip(ItemText::facts(run, {deal.name}, false).join('\n'))
                                          : QString{});
        const bool isWithinMeans = deal.kind == DealKind::Sell || deal.price <= run.hero.inventory.gold;
        m_list->item(row)->setForeground(isWithinMeans ? palette().text() : palette().placeholderText());
    }
    m_list->setCurrentRow(std::max(0, m_list->currentRow()));
    fitToRows(*m_list, mostRowsShown);
}

bool SituationPanel::dismiss()
{
    if (isHidden() || endsTheRun(m_shown)) {
        return false;
    }
    m_dismissedAt = m_play.run().player().at;
    Q_EMIT done();
    hide();
    return true;
}

bool SituationPanel::confirm()
{
    if (std::exchange(m_dismissedAt, std::nullopt)) {
        display();
        // Nothing is paid, and nobody leaves, before the offer has been seen again.
        if (!m_list->isVisible()) {
            return true;
        }
    }
    if (!isVisible() || (!m_button->isVisible() && !m_sides->isVisible())) {
        return false;
    }
    if (m_list->isVisible() || m_sides->isVisible()) {
        (m_list->isVisible() ? static_cast<QWidget*>(m_list) : this)->setFocus();
        m_text->setText(
            m_text->text() + ' '
            + (m_sides->isVisible() ? tr("← and → switch sides, and Esc leaves.") : tr("Esc leaves.")));
    } else {
        press();
    }
    return true;
}

void SituationPanel::press()
{
    if (m_shown == Situation::Victory) {
        Q_EMIT reportWanted();
    } else if (leadsElsewhere(m_shown)) {
        m_play.travelOn();
    } else if (const int row = m_list->currentRow(); row >= 0) {
        const Deal deal = m_deals.at(row);
        const QString name = nameOf(deal);
        const std::array sentences{tr("You buy the %1").arg(name), tr("You sell the %1").arg(name),
                                   tr("You rest"), tr("You hire the %1").arg(name)};
        if (const Verdict refusal = m_play.make(deal)) {
            m_text->setText(capitalised(qt(refusal->reason)) + '.');
        } else {
            Q_EMIT dealt(
                tr("%1 for %2 gold.")
                    .arg(sentences.at(static_cast<std::size_t>(deal.kind)), QString::number(deal.price)));
        }
    }
}

void SituationPanel::keyPressEvent(QKeyEvent* event)
{
    if (isEnterKey(event->key()) && !event->isAutoRepeat()) {
        press();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_sides->setCurrentIndex(event->key() == Qt::Key_Left ? 0 : 1);
    } else if (event->key() == Qt::Key_Escape) {
        dismiss();
        return;
    }
    // A list that has emptied is hidden, and would hand the keys to whatever comes next.
    (m_list->isVisible() ? static_cast<QWidget*>(m_list) : this)->setFocus();
}

} // namespace mattock
