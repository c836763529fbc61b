#include "widgets/dressing/place_marks.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"

namespace mattock {

void PlaceMarks::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Rect visible = camera.visibleCells().intersected(canvas.scene().map->bounds());
    // Any smaller, dots and frames would only hide the level.
    constexpr double leastFramed = 5;
    const bool isNear = camera.cellSize() >= leastFramed;
    const Rect shown = isNear ? visible : Rect{};
    Mask covered{shown.size()};
    QList<QRectF> frames;
    for (const Rect cells : m_outcome.dressed) {
        if (cells.intersects(visible)) {
            frames.append(camera.toView(cells));
            covered.fill(cells.moved(shown.corner() * -1), true);
        }
    }
    const double side = std::max(2.0, camera.cellSize() / 8);
    for (const Point cell : m_outcome.matched) {
        if (shown.contains(cell) && !covered[cell - shown.corner()]) {
            const QPointF corner = camera.toView(centreOf(cell)) - QPointF{side / 2, side / 2};
            painter.fillRect(QRectF{corner, QSizeF{side, side}}, marks::faded(marks::text, 170));
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen{marks::accent, camera.cellSize() >= 24 ? 2.0 : 1.0, Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin});
    painter.drawRects(frames);
}

} // namespace mattock
