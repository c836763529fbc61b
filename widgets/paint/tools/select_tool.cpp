#include "widgets/paint/tools/select_tool.h"

#include "model/project/edits/reshaping.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/marks/ink_art.h"

namespace mattock {

void SelectTool::turn(Orientation orientation)
{
    const CellSet& cells = m_session.cells();
    const Rect map = m_session.piece()->map.bounds();
    const CellSet target = cells.oriented(orientation);
    // Near an edge it slides inward, so that turning cuts nothing off that would fit.
    const Rect area = target.bounds();
    const Point inward{std::max(std::min(0, map.right() - area.right()), -area.x),
                       std::max(std::min(0, map.bottom() - area.bottom()), -area.y)};
    if (m_session.mayPaint()) {
        Stamp contents = m_session.lift(cells);
        contents.map = contents.map.oriented(orientation);
        replaceWith(tr("Turn the selection"), std::move(contents), target.moved(inward));
    }
}

void SelectTool::replaceWith(const QString& title, Stamp contents, const CellSet& target)
{
    const QString gesture = m_session.document().newGesture();
    const Rect bounds = m_session.piece()->map.bounds();
    contents.corner = target.bounds().corner();
    const Rect sprites = spriteArea(contents.map.art);
    if (const MapArt& art = m_session.piece()->map.art;
        !contents.isSprites && !art.hidesDerived.empty() && !art.hidesAllDerived()) {
        m_session.changeArt(
            title, [&](Map& map) { carryHiddenDerived(map.art, m_session.cells(), contents, target); },
            gesture);
    }
    if (!sprites.empty() && !bounds.contains(sprites.moved(contents.corner))) {
        Q_EMIT m_session.message(tr("Sprites that went past the edge were cut off. Undo brings them back."));
    }
    m_session.apply(title, m_session.clearing(m_session.cells()), gesture);
    Stroke stroke = Stroke::moving();
    m_session.apply(title, paintCells(*m_session.piece(), target.cells(), std::move(contents), stroke),
                    gesture);
    m_session.finishGesture(title, gesture);
    m_session.report(stroke.notes());
    m_session.selectCells(target.within(bounds));
}

CellSet SelectTool::picked(const PaintSession& session, Point from, Point to) const
{
    return CellSet{Rect::spanning(from, to).intersected(session.piece()->map.bounds())};
}

void SelectTool::pick(Point to)
{
    CellSet cells = picked(m_session, m_anchor, to);
    if (m_session.layer() == nullptr) {
        cells = withWholeEntities(m_session.piece()->map, cells);
    }
    if (m_modifiers.testFlag(Qt::ShiftModifier)) {
        cells = m_before.with(cells);
    } else if (m_modifiers.testFlag(Qt::ControlModifier)) {
        cells = m_before.without(cells);
    }
    m_session.selectCells(std::move(cells));
}

bool SelectTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    m_session.select({});
    if (pointer.button == Qt::RightButton) {
        m_session.selectCells({});
        return false;
    }
    m_anchor = m_last = pointer.cell;
    m_modifiers = pointer.modifiers;
    m_before = m_session.cells();
    m_held.reset();
    if (m_modifiers == Qt::NoModifier && m_before.contains(pointer.cell)) {
        m_held = m_session.lift(m_before);
    } else {
        pick(pointer.cell);
    }
    return true;
}

void SelectTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (std::exchange(m_last, pointer.cell) != pointer.cell && !m_held) {
        pick(pointer.cell);
    }
}

void SelectTool::release(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    std::optional<Stamp> held = std::exchange(m_held, std::nullopt);
    if (held && m_last != m_anchor && !m_session.cells().empty() && held->isSprites == m_session.row().isArt()
        && m_session.mayPaint()) {
        replaceWith(tr("Move the selection"), *std::move(held), m_before.moved(m_last - m_anchor));
    }
}

void SelectTool::paint(const Canvas& canvas, QPainter& painter)
{
    if (const auto& pointer = canvas.pointer();
        pointer && canvas.scene().map->bounds().contains(pointer->cell)) {
        drawOutline(painter, canvas.camera().toView(Rect::at(pointer->cell)), marks::faded(marks::text, 70));
    }
    if (const std::optional<Stamp>& held = m_held; held && m_last != m_anchor) {
        const CellSet target = m_before.moved(m_last - m_anchor);
        drawStamping(painter, canvas, {held->map, target.bounds().corner(), held->isSprites}, target.cells());
    }
}

} // namespace mattock
