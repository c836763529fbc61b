#include "widgets/generate/level_overlays.h"

#include "model/map/passage_walks.h"
#include "model/map/wide_doors.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/canvas/walk_mark.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

void LevelOverlays::setLevel(std::shared_ptr<const Level> level,
                             std::shared_ptr<const Definitions> definitions)
{
    m_definitions = std::move(definitions);
    m_ties.clear();
    m_level = std::move(level);
    m_heat = {};
    m_walk.reset();
}

void LevelOverlays::paint(const Canvas& canvas, QPainter& painter)
{
    if (!m_level) {
        return;
    }
    if (m_shown.distance) {
        paintDistance(canvas, painter);
    }
    if (m_shown.path) {
        paintPath(canvas, painter);
    }
    if (m_shown.rooms) {
        paintRooms(canvas, painter);
    }
    if (m_shown.graph) {
        paintGraph(canvas, painter);
    }
    if (m_shown.locks) {
        paintLocks(canvas, painter);
    }
    if (m_shown.ties) {
        paintTies(canvas, painter);
    }
}

void LevelOverlays::paintTies(const Canvas& canvas, QPainter& painter)
{
    if (m_ties.empty()) {
        m_ties = tiesOn(m_level->map, *m_definitions);
    }
    if (m_ties.empty()) {
        drawTag(painter, {canvas.width() / 2., canvas.height() - 20.},
                tr("Nothing in this level has a point, a route or a reference"), marks::cool);
    }
    std::vector<const Tie*> inView;
    for (const Tie& tie : m_ties) {
        if (tie.bounds.intersects(canvas.camera().visibleCells())) {
            inView.push_back(&tie);
        }
    }
    constexpr std::size_t mostLabelled = 12;
    drawTies(painter, canvas.camera(), inView,
             inView.size() > mostLabelled ? TieWeight::Faint : TieWeight::Strong);
}

void LevelOverlays::paintDistance(const Canvas& canvas, QPainter& painter)
{
    const Rect map = m_level->map.bounds();
    if (m_heat.isNull()) {
        m_steps = stepsFrom(m_level->passable(), m_level->start().value_or(Point{}),
                            Passages{m_level->map.entities});
        const int furthest = std::max(1, std::ranges::max(m_steps.cells()));
        std::vector<QRgb> colors{0};
        for (int steps = 0; steps <= furthest; ++steps) {
            colors.push_back(
                qPremultiply(marks::faded(heatColor(static_cast<double>(steps) / furthest), 175).rgba()));
        }
        m_heat = QImage{map.width, map.height, QImage::Format_ARGB32_Premultiplied};
        std::ranges::transform(m_steps.cells(), rowOf(m_heat, 0),
                               [&colors](int steps) { return colors[steps - unreachable]; });
    }
    drawCellImage(painter, canvas.camera(), m_heat, map);
    const int steps = canvas.pointer()
                          ? m_steps.valueOr(canvas.pointer().value_or(Pointer{}).cell, unreachable)
                          : unreachable;
    drawTag(painter, {10, 10},
            steps == unreachable ? tr("Steps from the start: blue is near, yellow is far")
                                 : tr("Steps from the start: %1").arg(steps),
            marks::text, Qt::AlignLeft | Qt::AlignTop);
}

void LevelOverlays::paintPath(const Canvas& canvas, QPainter& painter)
{
    if (!m_walk) {
        m_walk = shortestWalk(m_level->passable(), m_level->start().value_or(Point{}),
                              m_level->exit().value_or(Point{}), Passages{m_level->map.entities})
                     .value_or(Walk{});
    }
    const std::vector<Point>& cells = m_walk->cells;
    if (cells.empty()) {
        return;
    }
    const Camera& camera = canvas.camera();
    drawWalk(painter, camera, *m_walk, marks::accent);
    for (const auto& [cell, text] : {std::pair{cells.front(), tr("Start")}, {cells.back(), tr("Exit")}}) {
        drawTag(painter, camera.toView(centreOf(cell) + QPointF{0, 0.6}), text, marks::text, Qt::AlignTop);
    }
}

void LevelOverlays::paintRooms(const Canvas& canvas, QPainter& painter) const
{
    const Camera& camera = canvas.camera();
    const Rect visible = camera.visibleCells();
    constexpr std::array colors{marks::cool, marks::accent, marks::good, QColor{0x80, 0x7c, 0x90}};
    // Labels go on last, so that no other room's outline crosses them.
    std::vector<std::tuple<QPointF, QString, QColor>> labels;
    for (int onPath = 0; const Room& room : m_level->rooms) {
        onPath += room.role == RoomRole::Path ? 1 : 0;
        if (!room.bounds.intersects(visible)) {
            continue;
        }
        const QRectF area = camera.toView(room.bounds).adjusted(1, 1, -1, -1);
        const QColor color = colors.at(static_cast<std::size_t>(room.role));
        painter.setPen(QPen{color, 1, room.role == RoomRole::Filler ? Qt::DotLine : Qt::SolidLine});
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawRect(area);

        const std::array prefixes{QString{}, QString::number(onPath), tr("side"), tr("filler")};
        const QString prefix =
            room.node.empty() ? prefixes.at(static_cast<std::size_t>(room.role)) : qt(room.node);
        const QString full = room.node.empty() || room.piece.empty()
                                 ? (prefix + ' ' + qt(room.piece)).trimmed()
                                 : tr("%1 (%2)").arg(prefix, qt(room.piece));
        const auto fits = [&](const QString& text) {
            return !text.isEmpty() && painter.fontMetrics().horizontalAdvance(text) + 12 < area.width();
        };
        if (fits(full) || (room.role != RoomRole::Filler && fits(prefix))) {
            labels.emplace_back(area.topLeft() + QPointF{2, 2}, fits(full) ? full : prefix, color);
        }
    }
    for (const auto& [at, text, color] : labels) {
        drawTag(painter, at, text, color, Qt::AlignLeft | Qt::AlignTop);
    }
}

void LevelOverlays::paintGraph(const Canvas& canvas, QPainter& painter) const
{
    const Camera& camera = canvas.camera();
    const Rect visible = camera.visibleCells();
    if (m_level->links.empty()) {
        drawTag(painter, {canvas.width() / 2., canvas.height() - 20.},
                tr("This level has no separate rooms with ways between them"), marks::cool);
    }
    const auto nodeOf = [this](RoomIndex room) {
        return m_level->rooms[room].inside.value_or(m_level->rooms[room].bounds.centre());
    };
    std::vector<int> linksOfRoom(m_level->rooms.size());
    for (const Link& link : m_level->links) {
        ++linksOfRoom[link.from];
        ++linksOfRoom[link.to];
        // Through the way itself, so that two links between the same rooms stay apart.
        const Point middle = Rect::spanning(link.cells).centre();
        const std::array route{
            nodeOf(link.from),
            std::ranges::min(link.cells, {}, [middle](Point cell) { return squaredLength(cell - middle); }),
            nodeOf(link.to)};
        if (Rect::spanning(route).intersects(visible)) {
            drawCells(painter, camera, link.cells, marks::faded(marks::cool, 90));
            drawRoute(painter, camera, route, marks::cool);
        }
    }
    const double radius = std::clamp(camera.cellSize() * 0.6, 3., 8.);
    painter.setRenderHint(QPainter::Antialiasing);
    for (RoomIndex room = 0; room < countOf(linksOfRoom); ++room) {
        if (linksOfRoom[room] > 0 && visible.contains(nodeOf(room))) {
            // A room with one link is hollow.
            const bool isLeaf = linksOfRoom[room] == 1;
            painter.setPen(QPen{isLeaf ? marks::cool : marks::backdrop, 2});
            painter.setBrush(isLeaf ? marks::backdrop : marks::cool);
            painter.drawEllipse(camera.toView(centreOf(nodeOf(room))), radius, radius);
        }
    }
    painter.setBrush(Qt::NoBrush);
}

void LevelOverlays::paintLocks(const Canvas& canvas, QPainter& painter) const
{
    const Camera& camera = canvas.camera();
    const std::vector<Entity>& entities = m_level->map.entities;
    if (m_level->map.count(kinds::lock) == 0) {
        drawTag(painter, {canvas.width() / 2., canvas.height() - 20.},
                tr("This level has no locks; the preset's Locks parameter adds some"), marks::good);
    }
    for (const Entity& lock : entities) {
        const auto key = lock.kind != kinds::lock ? entities.end()
                                                  : std::ranges::find_if(entities, [&](const Entity& entity) {
                                                        return entity.kind == kinds::key
                                                               && entity[fields::key] == lock[fields::key];
                                                    });
        if (key == entities.end()
            || doorAt(m_level->map.tiles, lock.at, m_level->tileSet).centre() != lock.at) {
            continue;
        }
        drawRoute(painter, camera, std::array{key->at, lock.at}, marks::good, Qt::DotLine);
        for (const auto& [cell, text] : {std::pair{key->at, tr("Key %1")}, {lock.at, tr("Lock %1")}}) {
            drawOutline(painter, camera.toView(Rect::at(cell)), marks::good);
            drawTag(painter, camera.toView(centreOf(cell) + QPointF{0, 0.5}) + QPointF{0, 3},
                    text.arg(lock[fields::key]), marks::good, Qt::AlignTop);
        }
    }
}

} // namespace mattock
