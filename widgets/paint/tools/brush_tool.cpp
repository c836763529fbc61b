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
    const bool isBlock = stamp != nullptr && (!stamp->isSprites || stamp->map.size().area() > 1);
    const Rect tip = isBlock ? stamp->map.bounds() : Rect{0, 0, side, side};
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
    const auto* stamp = std::get_if<Stamp>(ghostInk());
    const bool isLocal =
        dragging() && !options().mirrorX && !options().mirrorY && (stamp == nullptr || stamp->isSprites);
    const auto* entity = std::get_if<Entity>(ghostInk());
    const int overhang = entity != nullptr ? std::max(entity->size.width, entity->size.height) : 1;
    return isLocal ? std::optional{(std::max(options().brushSize, options().scatterSize) / 2) + overhang}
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

bool ScatterTool::suits(Point cell, const std::vector<const Entity*>& nearby) const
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
    const Rect footprint = footprintAt(cell, entity->size);
    const auto isGround = [&](Point at) {
        if (entity->hangsOnWall()) {
            return map.tiles[at] == TileId::Wall && isFloor({at.x, footprint.bottom()});
        }
        const bool wantsDoor = entity->kind->isCustom && entity->kind->footing == Footing::Door;
        return wantsDoor ? map.tiles[at] == TileId::Door : isFloor(at);
    };
    return map.bounds().contains(footprint) && std::ranges::all_of(footprint, isGround)
           && std::ranges::none_of(nearby, [footprint](const Entity* other) {
                  return !isZone(*other) && other->footprint().intersects(footprint);
              });
}

std::vector<Point> ScatterTool::cellsAlong(Point from, Point to) const
{
    const int size = options().scatterSize;
    std::vector<const Entity*> nearby;
    if (const auto* entity = std::get_if<Entity>(&session().ink())) {
        nearby = entitiesOver(
            session().piece()->map,
            Rect::spanning(from, to).grown((size / 2) + std::max(entity->size.width, entity->size.height)));
    }
    std::vector<Point> cells;
    for (const Point centre : lineBetween(from, to)) {
        for (const Point offset : Rect::at({}).grown(size / 2)) {
            if (4 * squaredLength(offset) <= size * size && suits(centre + offset, nearby)) {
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
    m_erased = Erased::Cells;
    if (const Entity* top = topEntityAt(session().piece()->map, pointer.cell)) {
        m_erased = isZone(*top) ? Erased::Zones : Erased::Entities;
    }
    BrushTool::begin(pointer);
}

void EraseTool::stroke(const std::vector<Point>& cells)
{
    commit(tr("Erase"), session().layer() != nullptr
                            ? session().clearing(CellSet{mirrored(cells)})
                            : eraseCells(*session().piece(), mirrored(cells), m_erased));
}

std::vector<Point> FillTool::ghost(const Pointer& pointer) const
{
    // Flooding a large level for every move of the pointer would make it lag.
    constexpr int largestPreviewed = 128 * 128;
    return session().piece()->map.size().area() <= largestPreviewed ? session().cellsLike(pointer.cell)
                                                                    : std::vector{pointer.cell};
}

} // namespace mattock
