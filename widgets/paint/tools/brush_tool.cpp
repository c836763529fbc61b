#include "widgets/paint/tools/brush_tool.h"

#include "model/grid/walk.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/canvas/preferences.h"

namespace mattock {

std::vector<Point> BrushTool::cellsAlong(Point from, Point to) const
{
    const int side = std::get_if<Entity>(ghostInk()) != nullptr ? 1 : options().brushSize;
    const auto* stamp = std::get_if<Stamp>(ghostInk());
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

std::optional<int> BrushTool::dragReach() const
{
    const bool isLocal =
        dragging() && !options().mirrorX && !options().mirrorY && std::get_if<Stamp>(ghostInk()) == nullptr;
    return isLocal ? std::optional{(std::max(options().brushSize, options().scatterSize) / 2) + 1}
                   : std::nullopt;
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

bool ScatterTool::suits(Point cell) const
{
    const Map& map = session().piece()->map;
    if (!map.tiles.contains(cell) || !m_dice.forkAt(cell).percent(options().density)) {
        return false;
    }
    const auto* entity = std::get_if<Entity>(&session().ink());
    if (entity == nullptr) {
        return true;
    }
    const auto isFloor = [&](Point at) {
        const TileId tile = map.tiles.valueOr(at, TileId::Void);
        return session().document().content().tiles[tile].walkable && tile != TileId::Door;
    };
    const bool hasGround = (*entity)[fields::mounted]
                               ? map.tiles[cell] == TileId::Wall && isFloor(cell + Point{0, 1})
                               : isFloor(cell);
    return hasGround && topEntityAt(map, cell) == nullptr;
}

std::vector<Point> ScatterTool::cellsAlong(Point from, Point to) const
{
    const int size = options().scatterSize;
    std::vector<Point> cells;
    for (const Point centre : lineBetween(from, to)) {
        for (const Point offset : Rect::at({}).grown(size / 2)) {
            if (4 * squaredLength(offset) <= size * size && suits(centre + offset)) {
                cells.push_back(centre + offset);
            }
        }
    }
    return cells;
}

void ScatterTool::paint(const Canvas& canvas, QPainter& painter)
{
    BrushTool::paint(canvas, painter);
    if (const auto& pointer = canvas.pointer()) {
        const double radius = (options().scatterSize + 0.5) * canvas.camera().cellSize() / 2;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{marks::faded(marks::accent, 200), 1, Qt::DashLine});
        painter.drawEllipse(canvas.camera().toView(centreOf(pointer->cell)), radius, radius);
    }
}

bool RightEraser::press(Canvas& canvas, const Pointer& pointer)
{
    Pointer asLeft = pointer;
    asLeft.button = Qt::LeftButton;
    return pointer.button == Qt::RightButton && prefers(Preference::RightClickErases)
           && m_eraser.press(canvas, asLeft);
}

void EraseTool::begin(const Pointer& pointer)
{
    m_entitiesOnly = topEntityAt(session().piece()->map, pointer.cell) != nullptr;
    BrushTool::begin(pointer);
}

void EraseTool::stroke(const std::vector<Point>& cells)
{
    const Piece& piece = *session().piece();
    std::vector<Point> all = mirrored(cells);
    PaintEdit edit = m_entitiesOnly ? PaintEdit{piece.name} : eraseCells(piece, all);
    // A giant goes with any of the cells that it covers.
    for (std::size_t i = all.size(); i-- > 0;) {
        if (const Entity* entity = topEntityAt(piece.map, all[i])) {
            all.push_back(entity->at);
        }
    }
    edit.removed = removeEntities(piece, std::move(all)).removed;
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
