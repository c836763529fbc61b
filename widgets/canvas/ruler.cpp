#include "widgets/canvas/ruler.h"

#include "model/map/passage_walks.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/canvas/walk_mark.h"

namespace mattock {

bool Ruler::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const bool extends = m_ends && pointer.modifiers.testFlag(Qt::ShiftModifier);
    m_ends = {extends ? m_ends->front() : pointer.cell, pointer.cell};
    return true;
}

void Ruler::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (m_ends) {
        m_ends->back() = pointer.cell;
    }
}

void Ruler::paint(const Canvas& canvas, QPainter& painter)
{
    if (!m_ends) {
        drawTag(painter, {canvas.width() / 2., canvas.height() - 20.},
                tr("Drag from one cell to another to measure the walk"), marks::cool);
        return;
    }
    const std::array<Point, 2> ends = *m_ends;
    const Scene& scene = canvas.scene();
    if (m_map != scene.map || m_measuredEnds != ends) {
        m_map = scene.map;
        m_measuredEnds = ends;
        m_walk = shortestWalk(withoutSolids(scene.tiles.walkable(m_map->tiles), m_map->entities),
                              ends.front(), ends.back(), passagesAsPlayed(*m_map, scene.tiles));
    }
    const Camera& camera = canvas.camera();
    QString text = tr("No way to walk there");
    if (m_walk) {
        drawWalk(painter, camera, *m_walk, marks::cool);
        text = tr("Length %1, steps %2").arg(m_walk->length, 0, 'f', 2).arg(m_walk->cells.size() - 1);
    } else {
        drawRoute(painter, camera, ends, marks::bad, Qt::DotLine);
    }
    const QColor color = m_walk ? marks::cool : marks::bad;
    for (const Point end : ends) {
        drawOutline(painter, camera.toView(Rect::at(end)), color);
    }
    const QRectF last = camera.toView(Rect::at(ends.back()));
    drawTag(painter, {last.center().x(), last.top() - 6}, text, color, Qt::AlignBottom);
}

} // namespace mattock
