// How a painting tool shows what a click would do.

#include "model/art/entity_art.h"
#include "model/project/edits/placing.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/marks/ink_art.h"
#include "widgets/paint/session/field_picker.h"
#include "widgets/paint/tools/paint_tool.h"

namespace mattock {
namespace {

constexpr int mostGhostSprites = 600;

/// Null unless the ink is an entity of the designer's own.
const Entity* ownEntityIn(const Ink* ink)
{
    const auto* entity = std::get_if<Entity>(ink);
    return entity != nullptr && isFreeForm(entity->kind) ? entity : nullptr;
}

/// A one-way passage would face through each door, however its ink faces.
QImage ghostImageAt(Point cell, Orientation flip, const Ink& ink, const QImage& usual, const Scene& scene)
{
    const auto* entity = std::get_if<Entity>(&ink);
    if (entity == nullptr || entity->kind != kinds::oneWay) {
        return usual;
    }
    const Side facing = facingThrough(*scene.map, cell, entity->facing.value_or(Side::Down));
    return imageOf(Entity{.kind = kinds::oneWay, .facing = flip.apply(facing)}, *scene.art);
}

} // namespace

std::vector<Entity> PaintTool::ghostEntities(const Canvas& canvas) const
{
    const Entity* ink = ownEntityIn(ghostInk());
    const std::optional<Pointer>& pointer = canvas.pointer();
    if (ink == nullptr || !pointer || m_picking || m_session.picker().request() != nullptr) {
        return {};
    }
    Stroke trial;
    std::vector<Entity> entities;
    for (Placing& placing : placingsOf(*ink, ghost(*pointer))) {
        std::ranges::sort(placing.corners);
        for (const Rect footprint :
             footprintsFor(m_session.piece()->map, placing.corners, placing.entity, trial)) {
            if (countOf(entities) < mostGhostSprites
                && footprint.intersects(canvas.camera().visibleCells())) {
                entities.push_back({.kind = ink->kind,
                                    .at = footprint.corner(),
                                    .facing = placing.entity.facing,
                                    .size = footprint.size()});
                entities.back().turn = placing.entity.turn;
            }
        }
    }
    return entities;
}

void PaintTool::compose(const Canvas& canvas, Frame& frame)
{
    const std::size_t first = frame.sprites.size();
    addSprites(frame, canvas.scene(), ghostEntities(canvas));
    for (PlacedSprite& sprite : std::span{frame.sprites}.subspan(first)) {
        sprite.flash = 0.2;
    }
}

void PaintTool::drawGhostEntities(const Canvas& canvas, QPainter& painter) const
{
    const Scene& scene = canvas.scene();
    for (const Entity& entity : ghostEntities(canvas)) {
        painter.fillRect(canvas.camera().toView(entity.footprint()), marks::faded(marks::accent, 50));
        // A drag redraws only the cells near the pointer, which a tall picture would reach beyond.
        if (const std::optional<PropPicture> prop =
                propPictureOf(entity, scene.map->art, scene.art->themes());
            prop && !dragReach()) {
            painter.setOpacity(0.85);
            painter.drawImage(canvas.camera().toView(Rect::at(prop->corner, prop->cells.size())),
                              scene.art->imageOf(prop->cells));
            painter.setOpacity(1);
        }
    }
}

void PaintTool::drawGhost(const Canvas& canvas, QPainter& painter, const Pointer& pointer) const
{
    const Camera& camera = canvas.camera();
    const Ink* ink = ghostInk();
    // A layer that refuses has nothing to show, and a brush that is down has painted its sprites already.
    if (const ArtLayer* layer = m_session.layer();
        layer != nullptr && (layer->isLocked || layer->style.isHidden || (ink != nullptr && dragReach()))) {
        return;
    }
    if (std::get_if<Stamp>(ink) != nullptr) {
        const Ink stamp = inkAt(pointer.cell);
        const std::vector<Point> cells = ghost(pointer);
        for (const Orientation flip : flips()) {
            drawStamping(painter, canvas, flipped(std::get<Stamp>(stamp), flip), flipped(cells, flip));
        }
        return;
    }
    if (ownEntityIn(ink) != nullptr) {
        drawGhostEntities(canvas, painter);
        return;
    }
    const Rect visible = camera.visibleCells().intersected(canvas.scene().map->bounds());
    const std::vector<Point> own = ghost(pointer);
    const QImage image = ink != nullptr ? imageOf(*ink, *canvas.scene().art, canvas.scene().tiles) : QImage{};
    for (const Orientation flip : flips()) {
        std::vector<Point> cells = flipped(own, flip);
        std::erase_if(cells, [visible](Point cell) { return !visible.contains(cell); });
        drawCells(painter, camera, cells, marks::faded(ink != nullptr ? marks::accent : marks::bad, 70));
        if (ink != nullptr && countOf(cells) <= mostGhostSprites) {
            painter.setOpacity(0.6);
            for (const Point cell : cells) {
                painter.drawImage(camera.toView(Rect::at(cell)),
                                  ghostImageAt(cell, flip, *ink, image, canvas.scene()));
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
    if (!pointer || m_session.picker().request() != nullptr) {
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
