#include "widgets/campaign/report_marks.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QPainter>

namespace mattock {

namespace {

/// A badge keeps its size however far out the map is, and floats above its cell.
QRectF badgeOver(Point cell, const Camera& camera)
{
    constexpr double side = 22;
    return {camera.toView(cornerOf(cell) + QPointF{0.5, 0}) - QPointF{side / 2, side + 1},
            QSizeF{side, side}};
}

} // namespace

std::vector<ReportMarks::Mark> ReportMarks::allMarks() const
{
    std::vector<Mark> found;
    for (const int entry : m_desk.onSameMap()) {
        const ReportedVisit& reported = *m_desk.entries()[entry].reported;
        if (reported.figures.ending == Ending::Death) {
            found.push_back({{entry}, reported.figures.lastCell});
        }
        for (int note = 0; note < countOf(reported.notes); ++note) {
            found.push_back({{entry, note}, reported.notes[note].cell});
        }
    }
    return found;
}

bool ReportMarks::press(Canvas& canvas, const Pointer& pointer)
{
    const std::vector<Mark> all = allMarks();
    const auto hit = std::ranges::find_if(all, [&](const Mark& mark) {
        return mark.cell == pointer.cell
               || badgeOver(mark.cell, canvas.camera()).contains(canvas.camera().toView(pointer.position));
    });
    if (hit == all.end() || pointer.button != Qt::LeftButton) {
        return false;
    }
    m_desk.choose(hit->choice);
    return true;
}

void ReportMarks::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    for (const int entry : m_desk.onSameMap()) {
        const bool isChosen = entry == m_desk.choice().entry;
        if (const auto& trace = m_desk.entries()[entry].trace; trace && m_showsRoutes) {
            drawRoute(painter, camera, trace->route, isChosen ? marks::cool : marks::faded(marks::text, 110),
                      isChosen ? Qt::SolidLine : Qt::DotLine);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [choice, cell] : allMarks()) {
        const QColor color = choice.note ? marks::accent : marks::bad;
        const QRectF badge = badgeOver(cell, camera);
        drawOutline(painter, camera.toView(Rect::at(cell)), color);
        painter.setPen(QPen{choice == m_desk.choice() ? marks::text : marks::backdrop, 2});
        painter.setBrush(color);
        painter.drawEllipse(badge);
        icon(choice.note ? "note" : "skull", marks::backdrop)
            .paint(&painter, badge.adjusted(3, 3, -3, -3).toRect());
    }
    if (const Note* note = m_desk.chosenNote()) {
        constexpr int widest = 320;
        const QRectF badge = badgeOver(note->cell, camera);
        drawTag(painter, {badge.center().x(), badge.top() - 3},
                painter.fontMetrics().elidedText(qt(note->text).simplified(), Qt::ElideRight, widest),
                marks::text, Qt::AlignHCenter | Qt::AlignBottom);
    }
}

} // namespace mattock
