#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/ties.h"

namespace mattock {
namespace {

/// All that is drawn in one colour, in the view.
struct TieLines {
    QList<QLineF> solid;
    QList<QLineF> dotted;
    QPolygonF knots;
};

/// Where a line from the middle of `area` to `point` leaves it, less a margin so that neighbours have room
/// for an arrow. The middle itself if the point is inside.
QPointF exitTowards(const Camera& camera, Rect area, QPointF point)
{
    const double margin = camera.cellSize() / 6;
    const QRectF box = camera.toView(area).adjusted(margin, margin, -margin, -margin);
    const QPointF way = point - box.center();
    const double outside =
        std::max(2 * std::abs(way.x()) / box.width(), 2 * std::abs(way.y()) / box.height());
    return outside > 1 ? box.center() + (way / outside) : box.center();
}

double arrowheadLength(const Camera& camera)
{
    return std::min(camera.cellSize() / 3, 10.);
}

void addArrowhead(TieLines& lines, const QLineF& shaft, double length)
{
    constexpr double leastSeen = 3;
    if (length >= leastSeen && !shaft.isNull()) {
        const QPointF back = (shaft.p1() - shaft.p2()) * (length / shaft.length());
        const QPointF aside = QPointF{-back.y(), back.x()} * 0.6;
        lines.solid << QLineF{shaft.p2() + back + aside, shaft.p2()}
                    << QLineF{shaft.p2() + back - aside, shaft.p2()};
    }
}

// Each of these returns where the label goes.

QPointF traceCells(TieLines& lines, const Camera& camera, const Tie& tie)
{
    const QPointF first = camera.toView(centreOf(tie.cells.front()));
    if (!tie.owner.empty() && !tie.owner.contains(tie.cells.front())) {
        lines.dotted << QLineF{exitTowards(camera, tie.owner, first), first};
    }
    QPointF last = first;
    for (const Point cell : tie.cells) {
        const QLineF leg{last, camera.toView(centreOf(cell))};
        if (!leg.isNull()) {
            lines.solid << leg;
            addArrowhead(lines, {leg.p1(), leg.pointAt(0.75)},
                         std::min(arrowheadLength(camera) * 0.7, leg.length() / 10));
        }
        last = leg.p2();
        lines.knots << last;
    }
    return last;
}

QPointF traceArrow(TieLines& lines, const Camera& camera, const Tie& tie)
{
    const QRectF target = camera.toView(tie.target);
    QPointF from = tie.owner.empty() ? target.center() : exitTowards(camera, tie.owner, target.center());
    if (QLineF{from, target.center()}.length() < camera.cellSize() / 2) {
        from = target.topLeft() - (QPointF{0.6, 0.6} * camera.cellSize());
    }
    const QLineF shaft{from, exitTowards(camera, tie.target, from)};
    lines.solid << shaft;
    addArrowhead(lines, shaft, arrowheadLength(camera));
    // The label goes above this, and must not hide the arrowhead.
    return shaft.dy() < 0 && shaft.length() < 3 * camera.cellSize()
               ? shaft.p1() + QPointF{0, camera.cellSize() + 24}
               : shaft.center();
}

/// A stub that ends in a cross.
QPointF traceBroken(TieLines& lines, const Camera& camera, const Tie& tie)
{
    const QPointF corner = camera.toView(tie.owner).topRight();
    const QPointF step = QPointF{1, -1} * camera.cellSize();
    const QPointF end = corner + (step * 0.45);
    const double arm = std::min(camera.cellSize() / 6, 6.);
    lines.dotted << QLineF{corner - (step * 0.25), end};
    lines.solid << QLineF{end - QPointF{arm, arm}, end + QPointF{arm, arm}}
                << QLineF{end - QPointF{arm, -arm}, end + QPointF{arm, -arm}};
    return end;
}

bool isBroken(const Tie& tie)
{
    return tie.sort == Tie::Sort::Reference && tie.target.empty();
}

QPointF traceTie(TieLines& lines, const Camera& camera, const Tie& tie)
{
    if (tie.sort != Tie::Sort::Reference) {
        return traceCells(lines, camera, tie);
    }
    return isBroken(tie) ? traceBroken(lines, camera, tie) : traceArrow(lines, camera, tie);
}

void strokeSmoothly(QPainter& painter, const TieLines& lines, const QColor& color, double width)
{
    painter.setPen(QPen{color, width, Qt::SolidLine, Qt::RoundCap});
    painter.drawLines(lines.solid);
    painter.setPen(QPen{color, width + 4, Qt::SolidLine, Qt::RoundCap});
    painter.drawPoints(lines.knots);
}

void strokeTies(QPainter& painter, const TieLines& lines, const QColor& color, TieWeight weight)
{
    if (weight == TieWeight::Thin) {
        painter.setPen(QPen{color, 0});
        painter.drawLines(lines.solid);
        painter.drawLines(lines.dotted);
        painter.drawPoints(lines.knots);
        return;
    }
    const double width = weight == TieWeight::Strong ? 2.5 : 1.5;
    if (weight == TieWeight::Strong) {
        strokeSmoothly(painter, lines, marks::faded(marks::backdrop, 200), width + 2);
    }
    strokeSmoothly(painter, lines, color, width);
    painter.setPen(QPen{color, width, Qt::DotLine, Qt::RoundCap});
    painter.drawLines(lines.dotted);
}

/// Labels that would lie on each other are stacked.
void labelTies(QPainter& painter, const Camera& camera, const std::vector<const Tie*>& ties)
{
    std::map<std::pair<int, int>, int> stacked;
    for (const Tie* tie : ties) {
        if (isBroken(*tie) || tie->path.empty() || tie->path.front() == 0) {
            TieLines unused;
            const QPoint at = traceTie(unused, camera, *tie).toPoint();
            const int lift = 10 + (stacked[{at.x(), at.y()}]++ * (painter.fontMetrics().height() + 3));
            const QString text = isBroken(*tie)
                                     ? Canvas::tr("%1: no “%2” here").arg(qt(tie->field), qt(tie->targetId))
                                     : qt(tie->field);
            drawTag(painter, at - QPoint{0, lift}, text, isBroken(*tie) ? marks::bad : marks::text,
                    Qt::AlignBottom);
        }
    }
}

} // namespace

void drawTies(QPainter& painter, const Camera& camera, const std::vector<const Tie*>& ties, TieWeight weight)
{
    std::map<QRgb, TieLines> byColor;
    for (const Tie* tie : ties) {
        const QColor color =
            isBroken(*tie) ? marks::bad : marks::faded(tie->color, weight == TieWeight::Strong ? 255 : 135);
        traceTie(byColor[color.rgba()], camera, *tie);
    }
    painter.setRenderHint(QPainter::Antialiasing, weight != TieWeight::Thin);
    for (const auto& [color, lines] : byColor) {
        strokeTies(painter, lines, QColor::fromRgba(color), weight);
    }
    if (weight == TieWeight::Strong) {
        labelTies(painter, camera, ties);
    }
}

} // namespace mattock
