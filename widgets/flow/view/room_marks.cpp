#include "widgets/flow/view/room_marks.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QPainter>

namespace mattock {

namespace {

bool isAmongParts(const FlowParts& part, const FlowParts& parts)
{
    return part.nodes.empty() ? !part.links.empty() && contains(parts.links, part.links.front())
                              : contains(parts.nodes, part.nodes.front());
}

void lightCells(QPainter& painter, const Camera& camera, const std::vector<Point>& cells, const QColor& color)
{
    if (cells.empty()) {
        return;
    }
    drawCells(painter, camera, cells, marks::faded(color, 44));
    const Rect area = Rect::spanning(cells);
    Mask lit{area.size()};
    for (const Point cell : cells) {
        lit[cell - area.corner()] = true;
    }
    QList<QLineF> edges;
    for (const Point cell : cells) {
        for (const Point step : fourSteps) {
            if (!lit.valueOr(cell + step - area.corner(), false)) {
                edges.append(edgeOf(camera, cell, step));
            }
        }
    }
    painter.setPen(QPen{color, 2});
    painter.drawLines(edges);
}

} // namespace

RoomMarks::RoomMarks(FlowSession& session, const FlowPreview& preview)
    : m_session{session}, m_preview{preview}
{
    connect(&session, &FlowSession::changed, this, &RoomMarks::match);
    connect(&preview, &FlowPreview::finished, this, &RoomMarks::match);
}

void RoomMarks::match()
{
    m_partOfRoom.clear();
    m_partOfLink.clear();
    const Level* level = m_preview.level().get();
    if (level == nullptr) {
        return;
    }
    const Flow& flow = m_session.drawn();
    m_partOfRoom = transformed(level->rooms,
                               [&flow](const Room& room) { return partsAt(flow, {.nodes = {room.node}}); });
    // Links between the same two nodes come in the order that they were drawn in.
    std::map<std::pair<int, int>, std::vector<int>> unmatched;
    for (int link = 0; const auto& ends : endsOfLinks(flow)) {
        unmatched[ends].push_back(link++);
    }
    for (const Link& link : level->links) {
        const std::vector<int>& from = m_partOfRoom[link.from].nodes;
        const std::vector<int>& to = m_partOfRoom[link.to].nodes;
        FlowParts& part = m_partOfLink.emplace_back();
        if (from == to) {
            part.nodes = from;
        } else if (!from.empty() && !to.empty()) {
            if (std::vector<int>& links = unmatched[{from.front(), to.front()}]; !links.empty()) {
                part.links = {links.front()};
                links.erase(links.begin());
            }
        }
    }
}

FlowParts RoomMarks::partAt(Point cell) const
{
    const Level* level = m_preview.level().get();
    if (level == nullptr) {
        return {};
    }
    for (std::size_t link = 0; link < m_partOfLink.size(); ++link) {
        if (contains(level->links[link].cells, cell)) {
            return m_partOfLink[link];
        }
    }
    const RoomIndex room = level->owners.valueOr(cell, noRoom);
    return room != noRoom ? m_partOfRoom[room] : FlowParts{};
}

bool RoomMarks::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton) {
        return false;
    }
    m_session.select(partAt(pointer.cell));
    Q_EMIT m_session.revealWanted();
    return true;
}

bool RoomMarks::doubleClick(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = m_preview.level() ? m_preview.level()->roomAt(pointer.cell) : nullptr;
    if (room == nullptr || room->piece.empty() || pointer.button != Qt::LeftButton) {
        return false;
    }
    Q_EMIT pieceChosen(std::string{room->piece}, cellInPiece(*room, pointer.cell));
    return true;
}

std::vector<Point> RoomMarks::cellsOf(const FlowParts& parts, Rect visible) const
{
    const Level& level = *m_preview.level();
    std::vector<Point> cells;
    for (RoomIndex room = 0; room < countOf(m_partOfRoom); ++room) {
        if (isAmongParts(m_partOfRoom[room], parts)) {
            std::ranges::copy_if(level.rooms[room].bounds.intersected(visible), std::back_inserter(cells),
                                 [&](Point cell) { return level.owners.valueOr(cell, noRoom) == room; });
        }
    }
    for (std::size_t link = 0; link < m_partOfLink.size(); ++link) {
        if (isAmongParts(m_partOfLink[link], parts)) {
            cells.insert(cells.end(), level.links[link].cells.begin(), level.links[link].cells.end());
        }
    }
    return cells;
}

void RoomMarks::paint(const Canvas& canvas, QPainter& painter)
{
    if (!m_preview.level()) {
        return;
    }
    const Camera& camera = canvas.camera();
    const Rect visible = camera.visibleCells().grown(1);
    for (const auto& [parts, color] :
         {std::pair{&m_session.selection(), marks::accent}, {&m_session.pointed(), marks::text}}) {
        lightCells(painter, camera, cellsOf(*parts, visible), color);
        ringSmallWays(camera, painter, {.links = parts->links}, color);
    }
    if (m_showsNames) {
        paintNames(canvas, painter);
    }
    if (m_preview.failure()) {
        painter.fillRect(canvas.rect(), marks::faded(marks::backdrop, 165));
    }
}

void RoomMarks::ringSmallWays(const Camera& camera, QPainter& painter, const FlowParts& parts,
                              const QColor& color) const
{
    constexpr int mostCells = 4;
    const double radius = std::max(11., 1.6 * camera.cellSize());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{color, 2});
    for (std::size_t link = 0; link < m_partOfLink.size(); ++link) {
        const std::vector<Point>& cells = m_preview.level()->links[link].cells;
        if (countOf(cells) > mostCells || !isAmongParts(m_partOfLink[link], parts)) {
            continue;
        }
        // Stairs have two ends, far apart.
        const Rect way = Rect::spanning(cells);
        for (const Point cell : cells) {
            painter.drawEllipse(camera.toView(way.size().area() > mostCells ? Rect::at(cell) : way).center(),
                                radius, radius);
        }
    }
    painter.restore();
}

void RoomMarks::paintNames(const Canvas& canvas, QPainter& painter) const
{
    const Camera& camera = canvas.camera();
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    for (std::size_t index = 0; const Room& room : m_preview.level()->rooms) {
        const bool isSelected = isAmongParts(m_partOfRoom[index++], m_session.selection());
        const QRectF area = camera.toView(room.bounds);
        const QString name = qt(room.node);
        if (!name.isEmpty() && room.bounds.intersects(camera.visibleCells())
            && painter.fontMetrics().horizontalAdvance(name) < area.width() + 6) {
            // Below the wall, in which a door may lie.
            const double top = camera.toView(room.bounds.moved({0, 2})).top();
            drawTag(painter, {area.center().x(), top}, name, isSelected ? marks::accent : marks::text,
                    Qt::AlignTop);
        }
    }
}

} // namespace mattock
