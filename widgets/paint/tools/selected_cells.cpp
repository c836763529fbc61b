#include "widgets/paint/tools/selected_cells.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/keys.h"

#include <QKeyEvent>

namespace mattock {

namespace {

void drawEdges(QPainter& painter, const Camera& camera, const CellSet& cells)
{
    constexpr double leastCellSize = 4;
    QList<QLineF> lines;
    const Rect shown = cells.bounds().intersected(camera.visibleCells());
    for (const Point cell : camera.cellSize() >= leastCellSize ? shown : Rect{}) {
        for (const Point step : fourSteps) {
            if (cells.contains(cell) && !cells.contains(cell + step)) {
                lines.append(edgeOf(camera, cell, step));
            }
        }
    }
    painter.setPen(QPen{QColor{0, 0, 0, 130}, 4});
    painter.drawLines(lines);
    painter.setPen(QPen{marks::cool, 2});
    painter.drawLines(lines);
}

} // namespace

SelectedCells::SelectedCells(PaintSession& session) : m_session{session}
{
    QObject::connect(&session, &PaintSession::cellsChanged, &m_listener, [this] { m_wash = {}; });
}

bool SelectedCells::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    if (m_session.cells().empty()) {
        return false;
    }
    if (isDeleteKey(event.key())) {
        m_session.clearSelection(tr("Clear the selection"));
    } else if (event.key() == Qt::Key_Escape) {
        m_session.selectCells({});
    } else {
        return false;
    }
    return true;
}

void SelectedCells::paint(const Canvas& canvas, QPainter& painter)
{
    const CellSet& cells = m_session.cells();
    if (cells.empty()) {
        return;
    }
    const Camera& camera = canvas.camera();
    const Rect bounds = cells.bounds();
    const QRectF area = camera.toView(bounds);
    const QColor tint = marks::faded(marks::cool, 50);
    if (cells.isBlock()) {
        painter.fillRect(area, tint);
        drawOutline(painter, area, marks::cool, Qt::DashLine);
    } else {
        if (m_wash.isNull()) {
            m_wash = QImage{bounds.width, bounds.height, QImage::Format_ARGB32_Premultiplied};
            for (const Point cell : bounds) {
                rowOf(m_wash, cell.y - bounds.y)[cell.x - bounds.x] =
                    cells.contains(cell) ? qPremultiply(tint.rgba()) : 0;
            }
        }
        drawCellImage(painter, camera, m_wash, bounds);
        drawEdges(painter, camera, cells);
    }
    drawTag(painter, area.bottomLeft() + QPointF{0, 4},
            cells.isBlock() ? QStringLiteral("%1×%2").arg(bounds.width).arg(bounds.height)
                            : tr("%1 cells").arg(cells.count()),
            marks::cool, Qt::AlignLeft | Qt::AlignTop);
}

} // namespace mattock
