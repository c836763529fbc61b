#include "widgets/paint/marks/tie_marks.h"

#include "widgets/canvas/canvas.h"

#include <QPainter>

#include <unordered_map>

namespace mattock {

void TieMarks::study()
{
    const Map& map = m_session.piece()->map;
    if (m_studiedRevision == m_session.entityRevision() && m_studiedRegions == map.regions) {
        return;
    }
    m_studiedRevision = m_session.entityRevision();
    m_studiedRegions = map.regions;
    std::unordered_map<std::string_view, const Entity*> byId;
    for (const Entity& entity : map.entities) {
        if (!entity.id.empty()) {
            byId.try_emplace(entity.id, &entity);
        }
    }
    TieFinder finder{m_session.document().content(), [&byId](const std::string& id) {
                         const auto found = byId.find(id);
                         return found != byId.end() ? found->second : nullptr;
                     }};
    finder.add(map.fields, {});
    for (const NamedRegion& region : map.regions) {
        finder.add(region.fields, tieOwnerOf(region));
    }
    for (const Entity& entity : map.entities) {
        if (!entity.fields.empty()) {
            finder.add(entity.fields, tieOwnerOf(entity));
        }
    }
    m_ties = finder.take();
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
