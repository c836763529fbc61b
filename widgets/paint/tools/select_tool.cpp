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
    replaceWith(tr("Turn the selection"), lifted(m_session.piece()->map, cells).oriented(orientation),
                target.moved(inward));
}

void SelectTool::replaceWith(const QString& title, Map contents, const CellSet& target)
{
    const QString gesture = m_session.document().newGesture();
    m_session.apply(title, clearCells(*m_session.piece(), m_session.cells()), gesture);
    Stroke stroke = Stroke::moving();
    m_session.apply(title,
                    paintCells(*m_session.piece(), target.cells(),
                               Stamp{std::move(contents), target.bounds().corner()}, stroke),
                    gesture);
    m_session.report(stroke.notes());
    m_session.selectCells(target.within(m_session.piece()->map.bounds()));
}

CellSet SelectTool::picked(const Map& map, Point from, Point to) const
{
    return CellSet{Rect::spanning(from, to).intersected(map.bounds())};
}

void SelectTool::pick(Point to)
{
    const Map& map = m_session.piece()->map;
    CellSet cells = withWholeEntities(map, picked(map, m_anchor, to));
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
        m_held = lifted(m_session.piece()->map, m_before);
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
    std::optional<Map> held = std::exchange(m_held, std::nullopt);
    if (held && m_last != m_anchor && !m_session.cells().empty()) {
        replaceWith(tr("Move the selection"), *std::move(held), m_before.moved(m_last - m_anchor));
    }
}

void SelectTool::paint(const Canvas& canvas, QPainter& painter)
{
    if (const auto& pointer = canvas.pointer();
        pointer && canvas.scene().map->bounds().contains(pointer->cell)) {
        drawOutline(painter, canvas.camera().toView(Rect::at(pointer->cell)), marks::faded(marks::text, 70));
    }
    if (const std::optional<Map>& held = m_held; held && m_last != m_anchor) {
        const CellSet target = m_before.moved(m_last - m_anchor);
        drawStamping(painter, canvas, {*held, target.bounds().corner()}, target.cells());
    }
}

} // namespace mattock
