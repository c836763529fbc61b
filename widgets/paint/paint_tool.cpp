#include "widgets/paint/paint_tool.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/strings.h"

namespace mattock {

bool PaintTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    m_pressedAt = pointer.cell;
    m_picking = pointer.button == Qt::RightButton || pointer.modifiers.testFlag(Qt::AltModifier);
    if (m_picking) {
        return true;
    }
    m_gesture = m_session.document().newGesture();
    m_dragging = true;
    m_session.select(std::nullopt);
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
    if (const auto ink = ghostInk(); placed != nullptr && ink && std::holds_alternative<Entity>(*ink)) {
        m_session.select(*placed);
    }
}

std::vector<Point> PaintTool::mirrored(std::vector<Point> cells) const
{
    const Size size = m_session.piece()->map.size();
    for (const Orientation flip :
         {Orientation{m_options.mirrorX ? 1 : 0}, Orientation{m_options.mirrorY ? 2 : 0}}) {
        const std::size_t originals = flip == Orientation{} ? 0 : cells.size();
        for (std::size_t i = 0; i < originals; ++i) {
            cells.push_back(flip.apply(cells[i], size));
        }
    }
    return cells;
}

Ink PaintTool::inkAt(Point pointed) const
{
    Ink ink = m_session.ink();
    if (auto* stamp = std::get_if<Stamp>(&ink)) {
        stamp->corner = (m_dragging ? m_pressedAt : pointed) - stamp->map.bounds().centre();
    }
    return ink;
}

void PaintTool::put(std::vector<Point> cells, const Ink& ink)
{
    constexpr int mostEntitiesAtOnce = 4096;
    if (std::holds_alternative<Entity>(ink) && countOf(cells) > mostEntitiesAtOnce) {
        Q_EMIT m_session.message(tr("That would place more than %1 entities at once; choose a smaller area.")
                                     .arg(mostEntitiesAtOnce));
        return;
    }
    const QString title = tr("Paint %1").arg(nameOf(ink, m_session.document().content().tiles).toLower());
    const auto* stamp = std::get_if<Stamp>(&ink);
    if (stamp == nullptr) {
        commit(title, paintCells(*m_session.piece(), mirrored(std::move(cells)), ink));
        return;
    }
    // Each mirror image takes a mirrored stamp. The one under the pointer goes last, on top.
    const Size size = m_session.piece()->map.size();
    for (const Orientation flip : {Orientation{3}, Orientation{2}, Orientation{1}, Orientation{0}}) {
        if ((!flip.flipsX() || m_options.mirrorX) && (!flip.flipsY() || m_options.mirrorY)) {
            const Point last =
                stamp->corner + Point{stamp->map.size().width - 1, stamp->map.size().height - 1};
            const Stamp image{
                stamp->map.oriented(flip),
                Rect::spanning(flip.apply(stamp->corner, size), flip.apply(last, size)).corner()};
            std::vector<Point> flipped = cells;
            std::ranges::transform(cells, flipped.begin(),
                                   [&](Point cell) { return flip.apply(cell, size); });
            commit(title, paintCells(*m_session.piece(), std::move(flipped), image));
        }
    }
}

void PaintTool::commit(const QString& title, PaintEdit edit)
{
    m_session.apply(title, std::move(edit), m_gesture);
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
    const Rect visible = camera.visibleCells().intersected(map);
    std::vector<Point> cells = mirrored(ghost(*pointer));
    std::erase_if(cells, [visible](Point cell) { return !visible.contains(cell); });
    drawCells(painter, camera, cells, marks::faded(ghostInk() ? marks::accent : marks::bad, 70));

    constexpr int mostSprites = 600;
    const auto ink = ghostInk();
    if (ink && std::holds_alternative<Stamp>(*ink)) {
        if (!m_dragging) {
            drawStamp(painter, canvas, std::get<Stamp>(inkAt(pointer->cell)));
        }
    } else if (ink && countOf(cells) <= mostSprites) {
        const QImage image = imageOf(*ink, *canvas.scene().art, canvas.scene().tiles);
        painter.setOpacity(0.6);
        for (const Point cell : cells) {
            painter.drawImage(camera.toView(Rect::at(cell)), image);
        }
        painter.setOpacity(1);
    }
    if (map.contains(pointer->cell)) {
        drawOutline(painter, camera.toView(Rect::at(pointer->cell)), marks::accent);
    }
}

void drawStamp(QPainter& painter, const Canvas& canvas, const Stamp& stamp)
{
    const Camera& camera = canvas.camera();
    const Rect shown =
        stamp.area().intersected(camera.visibleCells()).intersected(canvas.scene().map->bounds());
    if (shown.empty()) {
        return;
    }
    Scene scene = canvas.scene();
    scene.map = std::make_shared<const Map>(stamp.map);
    painter.setOpacity(0.75);
    painter.drawImage(camera.toView(shown),
                      pictureOf(scene, shown.moved(stamp.corner * -1), camera.detail()));
    painter.setOpacity(1);
}

QImage imageOf(const Ink& ink, const ThemeArt& art, const TileSet& tiles)
{
    if (const auto* entity = std::get_if<Entity>(&ink)) {
        return art.imageOf(std::array{idleSprite(framesOf(art.theme(), *entity), 0, 0)});
    }
    // A piece of a wall that runs east and west shows more of a tile's character than a lone pillar does.
    const TileId tile = std::get<TileId>(ink);
    Map sample{{3, 3}, TileId::Floor};
    sample.tiles.fill({0, 1, 3, 1}, tile == TileId::Door ? TileId::Wall : tile);
    sample.tiles.fill(tiles[tile].walkable && tile != TileId::Door ? sample.bounds() : Rect{1, 1, 1, 1},
                      tile);
    return art.imageOf(Autotiler{art.theme(), tiles, 1}.artAt(sample, {1, 1}));
}

QString nameOf(const Ink& ink, const TileSet& tiles)
{
    if (const auto* stamp = std::get_if<Stamp>(&ink)) {
        return PaintTool::tr("A stamp of %1×%2").arg(stamp->map.size().width).arg(stamp->map.size().height);
    }
    const auto* entity = std::get_if<Entity>(&ink);
    if (entity == nullptr) {
        return labelFor(tiles[std::get<TileId>(ink)].name);
    }
    if (!entity->type.empty()) {
        return labelFor(entity->type);
    }
    switch (entity->kind) {
    case EntityKind::Monster: return PaintTool::tr("Random enemy");
    case EntityKind::Item: return PaintTool::tr("Random treasure");
    case EntityKind::Sealed: return PaintTool::tr("Sealed on purpose");
    default: return labelFor(entityKindNames[entity->kind]);
    }
}

} // namespace mattock
