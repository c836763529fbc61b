#include "widgets/paint/select_tool.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/paint_tool.h"

#include <QKeyEvent>

namespace mattock {

Map SelectTool::lifted() const
{
    return m_session.piece()->map.cropped(m_area, TileId::Void);
}

void SelectTool::erase()
{
    if (!m_area.empty()) {
        m_session.apply(tr("Clear the selection"), eraseCells(*m_session.piece(), cellsIn(m_area)));
    }
}

void SelectTool::turn(Orientation orientation)
{
    const Size size = orientation.apply(m_area.size());
    const Point corner =
        m_area.corner() + Point{(m_area.width - size.width) / 2, (m_area.height - size.height) / 2};
    replaceWith(tr("Turn the selection"), {lifted().oriented(orientation), corner});
}

void SelectTool::replaceWith(const QString& title, const Stamp& stamp)
{
    const QString gesture = m_session.document().newGesture();
    m_session.apply(title, eraseCells(*m_session.piece(), cellsIn(m_area)), gesture);
    m_session.apply(title, paintCells(*m_session.piece(), cellsIn(stamp.area()), stamp), gesture);
    m_area = stamp.area().intersected(m_session.piece()->map.bounds());
}

bool SelectTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const bool extends = pointer.modifiers.testFlag(Qt::ShiftModifier) && !m_area.empty();
    m_shift = m_area.contains(pointer.cell) && !extends ? std::optional{Point{}} : std::nullopt;
    m_anchor = extends ? m_area.corner() : pointer.cell;
    if (!m_shift) {
        m_area = Rect::spanning(m_anchor, pointer.cell).intersected(m_session.piece()->map.bounds());
    }
    return true;
}

void SelectTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (m_shift) {
        m_shift = pointer.cell - m_anchor;
    } else {
        m_area = Rect::spanning(m_anchor, pointer.cell).intersected(m_session.piece()->map.bounds());
    }
}

void SelectTool::release(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    if (const Point shift = std::exchange(m_shift, std::nullopt).value_or(Point{});
        shift != Point{} && !m_area.empty()) {
        replaceWith(tr("Move the selection"), {lifted(), m_area.corner() + shift});
    }
}

bool SelectTool::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        erase();
    } else if (event.key() == Qt::Key_Escape) {
        m_area = {};
    } else {
        return false;
    }
    return true;
}

void SelectTool::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    if (const auto& pointer = canvas.pointer();
        pointer && canvas.scene().map->bounds().contains(pointer->cell)) {
        drawOutline(painter, camera.toView(Rect::at(pointer->cell)), marks::faded(marks::text, 70));
    }
    if (m_area.empty()) {
        return;
    }
    const Rect shown = m_area.moved(m_shift.value_or(Point{}));
    if (shown != m_area) {
        drawStamp(painter, canvas, {lifted(), shown.corner()});
    }
    const QRectF area = camera.toView(shown);
    painter.fillRect(area, marks::faded(marks::cool, 40));
    drawOutline(painter, area, marks::cool, Qt::DashLine);
    drawTag(painter, area.bottomLeft() + QPointF{0, 4},
            QStringLiteral("%1×%2").arg(shown.width).arg(shown.height), marks::cool,
            Qt::AlignLeft | Qt::AlignTop);
}

} // namespace mattock
