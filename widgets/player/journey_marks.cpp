#include "widgets/player/journey_marks.h"

#include "model/game/journey/open_sites.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/label_place.h"

#include <QKeyEvent>
#include <QPainter>

namespace mattock {

namespace {

/// Names a cell. For one that is out of view, the tag stays at the edge with an arrow.
void drawSignpost(const Canvas& canvas, QPainter& painter, Point cell, const QString& text,
                  const QColor& color)
{
    constexpr std::array<char16_t, eightSteps.size()> arrows{u'↑', u'↗', u'→', u'↘', u'↓', u'↙', u'←', u'↖'};
    const QRectF inside = QRectF{canvas.rect()}.adjusted(80, 34, -80, -44);
    const QPointF wanted = canvas.camera().toView(cornerOf(cell) + QPointF{0.5, 0});
    const QPointF at{std::clamp(wanted.x(), inside.left(), inside.right()),
                     std::clamp(wanted.y(), inside.top(), inside.bottom())};
    const QPoint beyond = (wanted - at).toPoint();
    const auto way = std::ranges::find(eightSteps, unitStep({beyond.x(), beyond.y()})) - eightSteps.begin();
    drawTag(painter, at, way < countOf(arrows) ? text + ' ' + QChar{arrows.at(way)} : text, color,
            Qt::AlignHCenter | Qt::AlignBottom);
}

} // namespace

JourneyMarks::JourneyMarks(JourneyPlay& play, SituationPanel& panel, const SiteList& sites)
    : m_play{play}, m_panel{panel}, m_sites{sites}
{
    static constexpr int toilMilliseconds = 280;
    connect(&play, &JourneyPlay::toiled, this, [this] { m_toil.setRemainingTime(toilMilliseconds); });
}

bool JourneyMarks::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    if (m_play.busy() || (event.isAutoRepeat() && !m_toil.hasExpired())) {
        return true;
    }
    if (!isEnterKey(event.key()) || m_play.session().aim() || m_play.session().look()) {
        return false;
    }
    // Going down, paying and starting again each take a press of their own.
    return event.isAutoRepeat() ? m_play.situation() != Situation::None : m_panel.confirm();
}

void JourneyMarks::paint(const Canvas& canvas, QPainter& painter)
{
    if (!m_play.playing() || m_play.run().arena) {
        return;
    }
    for (const Note& note : m_play.notes()) {
        const QRectF badge{canvas.camera().toView(Rect::at(note.cell)).topRight() - QPointF{12, 8},
                           QSizeF{20, 20}};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{marks::backdrop, 1.5});
        painter.setBrush(marks::accent);
        painter.drawEllipse(badge);
        icon("note", marks::backdrop).paint(&painter, badge.adjusted(3, 3, -3, -3).toRect());
    }
    const Journey& journey = m_play.journey();
    if (const Place place = journey.visit.place; place.kind == PlaceKind::Land) {
        paintSites(canvas, painter);
    } else if (const auto stairs = m_play.run().level->exit(); stairs && place == villagePlace) {
        drawSignpost(canvas, painter, *stairs,
                     capitalised(qt(nameOfWayTo(journey.nextDungeon, m_play.itinerary()))), marks::accent);
        for (const auto& [site, name] :
             {std::pair{sites::shop, tr("Shop")}, {sites::inn, tr("Inn")}, {sites::hire, tr("Companions")}}) {
            if (const auto cell = findSite(m_play.run().level->map, site)) {
                drawSignpost(canvas, painter, *cell, name, marks::text);
            }
        }
    }
}

void JourneyMarks::paintSites(const Canvas& canvas, QPainter& painter) const
{
    const LandListing& land = m_play.itinerary().land(m_play.journey().visit.place.number);
    const auto titleAt = [this](int dungeon) {
        return tr("Level %1 · %2").arg(dungeon).arg(qt(m_play.itinerary().dungeon(dungeon).terrain));
    };
    const std::optional<int> chosen = m_sites.chosen();
    // Signposts to them all would crowd the edge, so the others are named only where they stand.
    for (const int dungeon : m_sites.open()) {
        const QPointF top = canvas.camera().toView(cornerOf(land.siteOf(dungeon)) + QPointF{0.5, 0});
        if (dungeon != chosen && QRectF{canvas.rect()}.contains(top)) {
            const QFontMetrics metrics = painter.fontMetrics();
            const QRectF place =
                placeOfLabels(QSizeF(metrics.horizontalAdvance(titleAt(dungeon)) + 14, metrics.height() + 2),
                              canvas.camera().toView(Rect::at(land.siteOf(dungeon))), canvas.rect());
            drawTag(painter, place.center(), titleAt(dungeon), marks::text);
        }
    }
    if (chosen) {
        drawSignpost(canvas, painter, land.siteOf(*chosen), titleAt(*chosen), marks::accent);
    }
}

} // namespace mattock
