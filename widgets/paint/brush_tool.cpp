#include "widgets/paint/brush_tool.h"

#include "model/grid/walk.h"

namespace mattock {

std::vector<Point> BrushTool::cellsAlong(Point from, Point to) const
{
    const auto ink = ghostInk();
    const int side = ink && std::holds_alternative<Entity>(*ink) ? 1 : options().brushSize;
    const auto* stamp = ink ? std::get_if<Stamp>(&*ink) : nullptr;
    const Rect tip = stamp != nullptr ? stamp->map.bounds() : Rect{0, 0, side, side};
    std::vector<Point> cells;
    Rect last;
    for (const Point centre : lineBetween(from, to)) {
        const Rect area = tip.moved(centre - tip.centre()).intersected(session().piece()->map.bounds());
        for (const Point cell : area) {
            if (!last.contains(cell)) {
                cells.push_back(cell);
            }
        }
        last = area;
    }
    return cells;
}

void BrushTool::begin(const Pointer& pointer)
{
    if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        m_last.reset();
    }
    extend(pointer);
}

void BrushTool::extend(const Pointer& pointer)
{
    stroke(cellsAlong(std::exchange(m_last, pointer.cell).value_or(pointer.cell), pointer.cell));
}

std::vector<Point> BrushTool::ghost(const Pointer& pointer) const
{
    const bool drawsLine = pointer.modifiers.testFlag(Qt::ShiftModifier);
    return cellsAlong(drawsLine ? m_last.value_or(pointer.cell) : pointer.cell, pointer.cell);
}

void EraseTool::begin(const Pointer& pointer)
{
    m_entitiesOnly = topEntityAt(session().piece()->map, pointer.cell) != nullptr;
    BrushTool::begin(pointer);
}

void EraseTool::stroke(std::vector<Point> cells)
{
    const Piece& piece = *session().piece();
    cells = mirrored(std::move(cells));
    PaintEdit edit = m_entitiesOnly ? PaintEdit{piece.name} : eraseCells(piece, cells);
    // A giant goes with any of the cells that it covers.
    for (std::size_t i = cells.size(); i-- > 0;) {
        if (const Entity* entity = topEntityAt(piece.map, cells[i])) {
            cells.push_back(entity->at);
        }
    }
    edit.removed = removeEntities(piece, std::move(cells)).removed;
    commit(tr("Erase"), std::move(edit));
}

std::vector<Point> FillTool::ghost(const Pointer& pointer) const
{
    // Flooding a large level for every move of the pointer would make it lag.
    constexpr int largestPreviewed = 128 * 128;
    const Map& map = session().piece()->map;
    return map.size().area() <= largestPreviewed ? regionAt(map, pointer.cell) : std::vector{pointer.cell};
}

} // namespace mattock
