#include "widgets/paint/tools/paint_tool.h"

#include "model/map/links.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/marks/ink_art.h"

namespace mattock {

bool PaintTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    m_pressedAt = pointer.cell;
    m_picking = pointer.button == Qt::RightButton || pointer.modifiers.testFlag(Qt::AltModifier);
    if (m_picking) {
        return true;
    }
    if (!m_session.cells().empty() && !m_session.cells().contains(pointer.cell)) {
        Q_EMIT m_session.message(tr("Painting keeps inside the selection. Esc lets go of it."));
    }
    if (const auto* entity = std::get_if<Entity>(&m_session.ink());
        entity != nullptr && isLinked(entity->kind)) {
        m_linkNumber = (*entity)[fields::key] != 0 ? (*entity)[fields::key]
                                                   : linkNumberFor(*entity, m_session.piece()->map);
    }
    m_gesture = m_session.document().newGesture();
    m_dragging = true;
    m_session.select({});
    begin(pointer);
    return true;
}

void PaintTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (m_dragging) {
        extend(pointer);
    }
}

void PaintTool::release(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (std::exchange(m_picking, false)) {
        m_session.pickInk(Rect::spanning(m_pressedAt, pointer.cell));
    }
    if (!m_dragging) {
        return;
    }
    end(pointer);
    m_dragging = false;
    // What has just been placed is what the designer will want to adjust.
    const Entity* placed = topEntityAt(m_session.piece()->map, pointer.cell);
    if (placed != nullptr && std::get_if<Entity>(ghostInk()) != nullptr) {
        m_session.select(*placed);
    }
}

std::vector<Orientation> PaintTool::flips() const
{
    std::vector<Orientation> inForce{{3}, {2}, {1}, {0}};
    std::erase_if(inForce, [this](Orientation flip) {
        return (flip.flipsX() && !m_options.mirrorX) || (flip.flipsY() && !m_options.mirrorY);
    });
    return inForce;
}

std::vector<Point> PaintTool::flipped(std::vector<Point> cells, Orientation flip) const
{
    const Size size = m_session.piece()->map.size();
    std::ranges::transform(cells, cells.begin(), [flip, size](Point cell) { return flip.apply(cell, size); });
    if (const CellSet& selected = m_session.cells(); !selected.empty()) {
        std::erase_if(cells, [&selected](Point cell) { return !selected.contains(cell); });
    }
    return cells;
}

Stamp PaintTool::flipped(const Stamp& stamp, Orientation flip) const
{
    return {stamp.map.oriented(flip),
            orientedArea(stamp.area(), flip, m_session.piece()->map.size()).corner()};
}

std::vector<Point> PaintTool::mirrored(const std::vector<Point>& cells) const
{
    std::vector<Point> all;
    for (const Orientation flip : flips()) {
        std::ranges::copy(flipped(cells, flip), std::back_inserter(all));
    }
    return all;
}

Ink PaintTool::inkAt(Point pointed) const
{
    Ink ink = m_session.ink();
    if (auto* stamp = std::get_if<Stamp>(&ink)) {
        stamp->corner = (m_dragging ? m_pressedAt : pointed) - stamp->map.bounds().centre();
    } else if (auto* entity = std::get_if<Entity>(&ink); entity != nullptr && isLinked(entity->kind)) {
        entity->values.set(fields::key, m_linkNumber);
    }
    return ink;
}

void PaintTool::put(const std::vector<Point>& cells, const Ink& ink)
{
    const QString name = nameOf(ink, m_session.document().content().tiles).toLower();
    const QString title = tr("Paint %1").arg(name);
    if (const auto* stamp = std::get_if<Stamp>(&ink)) {
        for (const Orientation flip : flips()) {
            commit(title, paintCells(*m_session.piece(), flipped(cells, flip), flipped(*stamp, flip)));
        }
        return;
    }
    std::vector<Point> all = mirrored(cells);
    const int most = std::holds_alternative<Entity>(ink) ? 4096 : 65'536;
    if (!std::holds_alternative<TileId>(ink) && countOf(all) > most) {
        Q_EMIT m_session.message(tr("That would put %1 on more than %2 cells at once; choose a smaller area.")
                                     .arg(name)
                                     .arg(most));
        return;
    }
    commit(title, paintCells(*m_session.piece(), std::move(all), ink));
}

void PaintTool::commit(const QString& title, PaintEdit edit)
{
    m_session.apply(title, std::move(edit), m_gesture);
}

void PaintTool::drawGhost(const Canvas& canvas, QPainter& painter, const Pointer& pointer) const
{
    const Camera& camera = canvas.camera();
    const Ink* ink = ghostInk();
    if (std::get_if<Stamp>(ink) != nullptr) {
        const Ink stamp = inkAt(pointer.cell);
        const std::vector<Point> cells = ghost(pointer);
        for (const Orientation flip : flips()) {
            drawStamping(painter, canvas, flipped(std::get<Stamp>(stamp), flip), flipped(cells, flip));
        }
        return;
    }
    const Rect visible = camera.visibleCells().intersected(canvas.scene().map->bounds());
    const std::vector<Point> own = ghost(pointer);
    const QImage image = ink != nullptr ? imageOf(*ink, *canvas.scene().art, canvas.scene().tiles) : QImage{};
    for (const Orientation flip : flips()) {
        std::vector<Point> cells = flipped(own, flip);
        std::erase_if(cells, [visible](Point cell) { return !visible.contains(cell); });
        drawCells(painter, camera, cells, marks::faded(ink != nullptr ? marks::accent : marks::bad, 70));
        constexpr int mostSprites = 600;
        if (ink != nullptr && countOf(cells) <= mostSprites) {
            painter.setOpacity(0.6);
            for (const Point cell : cells) {
                painter.drawImage(camera.toView(Rect::at(cell)), image);
            }
            painter.setOpacity(1);
        }
    }
}

void PaintTool::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Rect map = canvas.scene().map->bounds();
    painter.setPen(QPen{marks::faded(marks::cool, 170), 1, Qt::DashLine});
    const QRectF whole = camera.toView(map);
    if (m_options.mirrorX) {
        painter.drawLine(QPointF{whole.center().x(), whole.top()},
                         QPointF{whole.center().x(), whole.bottom()});
    }
    if (m_options.mirrorY) {
        painter.drawLine(QPointF{whole.left(), whole.center().y()},
                         QPointF{whole.right(), whole.center().y()});
    }
    const auto& pointer = canvas.pointer();
    if (!pointer) {
        return;
    }
    if (m_picking) {
        drawOutline(painter, camera.toView(Rect::spanning(m_pressedAt, pointer->cell)), marks::cool,
                    Qt::DashLine);
        return;
    }
    drawGhost(canvas, painter, *pointer);
    if (map.contains(pointer->cell)) {
        drawOutline(painter, camera.toView(Rect::at(pointer->cell)), marks::accent);
    }
}

} // namespace mattock
