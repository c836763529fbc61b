#include "widgets/paint/marks/tie_marks.h"

#include "widgets/canvas/canvas.h"

#include <QPainter>

namespace mattock {

void TieMarks::study()
{
    const Map& map = m_session.piece()->map;
    if (m_studiedRevision == m_session.entityRevision() && m_studiedRegions == map.regions) {
        return;
    }
    m_studiedRevision = m_session.entityRevision();
    m_studiedRegions = map.regions;
    m_ties = tiesOn(map, m_session.document().content());
}

void TieMarks::paint(const Canvas& canvas, QPainter& painter)
{
    constexpr int mostDrawnSmoothly = 300;
    const Camera& camera = canvas.camera();
    const QRectF dirty = painter.clipBoundingRect();
    // A brush redraws only the cells round it, where a new line could not be shown whole. That waits for the
    // release.
    if (dirty.contains(canvas.rect())) {
        study();
    }
    const Rect visible = camera.visibleCells();
    const Rect dirtyCells =
        Rect::spanning(cellAt(camera.toMap(dirty.topLeft())), cellAt(camera.toMap(dirty.bottomRight())));
    int inView = 0;
    std::vector<const Tie*> drawn;
    for (const Tie& tie : m_ties) {
        if (tie.bounds.intersects(visible)) {
            ++inView;
            if (tie.bounds.intersects(dirtyCells)) {
                drawn.push_back(&tie);
            }
        }
    }
    drawTies(painter, camera, drawn, inView > mostDrawnSmoothly ? TieWeight::Thin : TieWeight::Faint);
}

} // namespace mattock
