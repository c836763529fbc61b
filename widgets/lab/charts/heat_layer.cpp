#include "widgets/lab/charts/heat_layer.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"

#include <cmath>

namespace mattock {

namespace {

/// Damage and deaths fall on few cells, which would be lost on a large map.
double leastHeatSide(HeatMeasure measure)
{
    return std::array{0., 6., 14., 0.}.at(static_cast<std::size_t>(measure));
}

/// Where a cell is large enough, its rim has the true colour and what stands on it shows through the rest.
void washWithHeat(QPainter& painter, const QRectF& area, const QColor& color)
{
    constexpr double leastRimmed = 15;
    const bool isRimmed = area.width() >= leastRimmed;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, marks::faded(color, isRimmed ? 125 : 215));
    if (isRimmed) {
        painter.setPen(QPen{color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin});
        painter.drawRect(area.adjusted(1, 1, -1, -1));
    }
}

} // namespace

void HeatLayer::display(HeatPicture picture)
{
    m_picture = std::move(picture);
    const HeatTally& tally = m_picture.tally;
    m_most = tally.at(tally.hottest(m_picture.measure).value_or(Point{}), m_picture.measure);
}

QColor HeatLayer::colorAt(double along)
{
    // The ramp's darkest blue would be lost on a dungeon's floor.
    constexpr double coldest = 0.14;
    return heatColor(std::lerp(coldest, 1., along));
}

void HeatLayer::drawDeath(QPainter& painter, QPointF centre, double side)
{
    const QPointF falling{side / 2, side / 2};
    const QPointF rising{side / 2, -side / 2};
    const QList<QLineF> cross{{centre - falling, centre + falling}, {centre - rising, centre + rising}};
    const double width = std::clamp(side / 5, 1.5, 3.);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{marks::backdrop, width + 2, Qt::SolidLine, Qt::RoundCap});
    painter.drawLines(cross);
    painter.setPen(QPen{marks::text, width, Qt::SolidLine, Qt::RoundCap});
    painter.drawLines(cross);
}

void HeatLayer::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Rect shown = camera.visibleCells().intersected(canvas.scene().map->bounds());
    const HeatMeasure measure = m_picture.measure;
    // Dimming the art lets one ramp read on snow as on slate.
    painter.fillRect(camera.toView(shown), marks::faded(marks::backdrop, m_most > 0 ? 95 : 0));
    std::vector<std::pair<double, Point>> warm;
    for (const auto& [cell, heat] : m_picture.tally.cells) {
        if (heat[measure] > 0 && shown.contains(cell)) {
            warm.emplace_back(std::sqrt(static_cast<double>(heat[measure]) / static_cast<double>(m_most)),
                              cell);
        }
    }
    // From afar a mark can be larger than its cell, and the worst must lie on top.
    std::ranges::sort(warm);
    const double least = leastHeatSide(measure);
    for (const auto& [along, cell] : warm) {
        const QRectF own = camera.toView(Rect::at(cell));
        const double spill = std::max(0., (least - own.width()) / 2);
        const QRectF area = own.adjusted(-spill, -spill, spill, spill);
        washWithHeat(painter, area, colorAt(along));
        if (measure == HeatMeasure::Deaths) {
            drawDeath(painter, area.center(), area.width() * 0.4);
        }
    }
    for (const Point cell : m_picture.repainted) {
        painter.fillRect(camera.toView(Rect::at(cell)), QBrush{marks::text, Qt::BDiagPattern});
    }
    if (const auto& pointer = canvas.pointer(); pointer && shown.contains(pointer->cell)) {
        drawOutline(painter, camera.toView(Rect::at(pointer->cell)), marks::text);
    }
}

} // namespace mattock
