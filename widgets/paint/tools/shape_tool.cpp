#include "widgets/paint/tools/shape_tool.h"

#include "model/grid/walk.h"

namespace mattock {

namespace {

bool inEllipse(Rect bounds, Point cell)
{
    // A little under the full radius, or small circles would come out square.
    const double x = ((2. * (cell.x - bounds.x)) + 1 - bounds.width) / (bounds.width - 0.3);
    const double y = ((2. * (cell.y - bounds.y)) + 1 - bounds.height) / (bounds.height - 0.3);
    return (x * x) + (y * y) <= 1;
}

std::vector<Point> cellsOf(Shape shape, Point from, Point to, Rect map)
{
    if (shape == Shape::Line) {
        return lineBetween(from, to);
    }
    const Rect bounds = Rect::spanning(from, to);
    const bool isRound = shape == Shape::Ellipse || shape == Shape::FilledEllipse;
    const bool isFilled = shape == Shape::FilledRectangle || shape == Shape::FilledEllipse;
    const auto inside = [&](Point cell) { return isRound ? inEllipse(bounds, cell) : bounds.contains(cell); };
    std::vector<Point> cells;
    for (const Point cell : bounds.intersected(map)) {
        // Counting diagonal neighbours makes an outline that nothing can see or slip through.
        if (inside(cell) && (isFilled || !std::ranges::all_of(eightSteps, [&](Point step) {
                                 return inside(cell + step);
                             }))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

void ShapeTool::end(const Pointer& pointer)
{
    if (shape() != Shape::Room) {
        put(ghost(pointer), inkAt(pointer.cell));
        return;
    }
    put(ghost(pointer), TileId::Wall);
    put(cellsIn(
            Rect::spanning(m_anchor, pointer.cell).grown(-1).intersected(session().piece()->map.bounds())),
        TileId::Floor);
}

std::vector<Point> ShapeTool::ghost(const Pointer& pointer) const
{
    return cellsOf(shape(), dragging() ? m_anchor : pointer.cell, pointer.cell,
                   session().piece()->map.bounds());
}

} // namespace mattock
