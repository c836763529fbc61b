#include "widgets/player/site_list.h"

#include "model/game/journey/open_sites.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"

#include <QKeyEvent>
#include <QListWidget>

namespace mattock {

SiteList::SiteList(JourneyPlay& play)
    : m_play{play}, m_list{named(new QListWidget, "open_sites", tr("Open sites"))}
{
    named(this, "sites_dock", tr("Open sites"));
    setFeatures(NoDockWidgetFeatures);
    setWindowTitle(tr("Open sites"));
    setFocusProxy(m_list);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(layOut(new QWidget, {6, 2, 6, 8},
                     makeColumn({{m_list, 1}, makeHint(tr("Click, or T and Enter, to walk there"))}, 4)));
    widget()->setFixedWidth(250);
    connect(&play, &JourneyPlay::arrived, this, &SiteList::takeStock);
    connect(&play, &JourneyPlay::changed, this, &SiteList::display);
    connect(m_list, &QListWidget::clicked, this, &SiteList::setOff);
    hide();
}

std::optional<int> SiteList::chosen() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < countOf(m_open) ? std::optional{m_open[row]} : std::nullopt;
}

void SiteList::takeStock()
{
    const Itinerary& itinerary = m_play.itinerary();
    const Place place = m_play.journey().visit.place;
    m_open = place.kind == PlaceKind::Land ? openDungeonsOf(itinerary.land(place.number), m_play.journey())
                                           : std::vector<int>{};
    m_resources.clear();
    m_list->clear();
    for (const int dungeon : m_open) {
        QStringList names;
        for (const std::string& resource : resourcesIn(itinerary.dungeon(dungeon), *itinerary.content)) {
            names += qt(resource);
        }
        m_resources += names.join(", ");
        auto* row = new QListWidgetItem{m_list};
        row->setToolTip(plainTip(qt(describeSite(dungeon, itinerary))));
    }
    const auto next = std::ranges::lower_bound(m_open, m_play.journey().nextDungeon);
    m_list->setCurrentRow(next == m_open.end() ? 0 : static_cast<int>(next - m_open.begin()));
    display();
    m_list->scrollToItem(m_list->currentItem());
}

void SiteList::display()
{
    const bool isOn = m_play.playing() && m_open.size() > 1;
    setVisible(isOn);
    if (!isOn) {
        return;
    }
    const Itinerary& itinerary = m_play.itinerary();
    const LandListing& land = itinerary.land(m_play.journey().visit.place.number);
    for (int row = 0; const int dungeon : m_open) {
        const int steps = kingLength(land.siteOf(dungeon) - m_play.run().player().at);
        QStringList lines{tr("Level %1  ·  %2  ·  %3")
                              .arg(QString::number(dungeon), qt(itinerary.dungeon(dungeon).terrain),
                                   steps == 0 ? tr("here") : qt(counted(steps, "step")))};
        lines += m_resources.at(row);
        m_list->item(row++)->setText(lines.join(QChar::LineSeparator));
    }
}

void SiteList::setOff()
{
    Q_EMIT done();
    if (const std::optional<int> dungeon = chosen(); dungeon && !m_play.busy()) {
        m_play.session().travelTo(
            m_play.itinerary().land(m_play.journey().visit.place.number).siteOf(*dungeon));
    }
}

void SiteList::keyPressEvent(QKeyEvent* event)
{
    // Other keys stop here too, or the game underneath would play them.
    if (isEnterKey(event->key())) {
        setOff();
    } else if (event->key() == Qt::Key_Escape) {
        Q_EMIT done();
    }
}

} // namespace mattock
