#include "widgets/generate/passes/scope_layer.h"

#include "generators/editing/scope_edits.h"
#include "generators/lists/scopes.h"
#include "model/grid/walk.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

/// Of what lies outside the scope.
constexpr int shadeAlpha = 110;
constexpr Qt::Edges everyEdge = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

/// The outline of a mask that is stretched over `area` of the view.
void drawRim(QPainter& painter, const Mask& cells, const QRectF& area, const QColor& color)
{
    const auto cornerAt = [&](Point cell) {
        return area.topLeft()
               + QPointF{cell.x * area.width() / cells.width(), cell.y * area.height() / cells.height()};
    };
    QList<QLineF> lines;
    for (const Point cell : Rect{0, 0, cells.width() + 1, cells.height() + 1}) {
        for (const Point across : {Point{1, 0}, Point{0, 1}}) {
            if (cells.valueOr(cell, false).value != cells.valueOr(cell - across, false).value) {
                lines.append({cornerAt(cell), cornerAt(cell + Point{across.y, across.x})});
            }
        }
    }
    painter.setPen(QPen{color, 2});
    painter.drawLines(lines);
}

void drawHandles(QPainter& painter, const QRectF& area)
{
    painter.setPen(marks::backdrop);
    painter.setBrush(marks::accent);
    for (const Point step : eightSteps) {
        const QPointF middle = area.center() + QPointF{step.x * area.width() / 2, step.y * area.height() / 2};
        painter.drawRect(QRectF{middle - QPointF{4, 4}, QSizeF{7, 7}});
    }
}

} // namespace

ScopeLayer::ScopeLayer(PassStack& stack, const PassPreviews& previews) : m_stack{stack}, m_previews{previews}
{
    connect(&stack, &PassStack::changed, this, &ScopeLayer::forgetCells);
    connect(&previews, &PassPreviews::changed, this, &ScopeLayer::forgetCells);
}

void ScopeLayer::setShown(bool isShown)
{
    m_isShown = isShown;
    Q_EMIT changed();
}

void ScopeLayer::setErasing(bool erases)
{
    m_erases = erases;
    Q_EMIT changed();
}

const PassScope* ScopeLayer::scope() const
{
    const ListedPass* entry = m_stack.entry();
    return m_isShown && entry != nullptr && !entry->scope.isWholeMap() ? &entry->scope : nullptr;
}

Qt::Edges ScopeLayer::edgesAt(const Canvas& canvas, QPointF position) const
{
    constexpr double reach = 6;
    const Rect cells = scope()->area.value_or(Rect{});
    const QRectF area = canvas.camera().toView(cells);
    const QPointF at = canvas.camera().toView(position);
    Qt::Edges edges;
    if (!cells.empty() && area.adjusted(-reach, -reach, reach, reach).contains(at)) {
        edges.setFlag(Qt::RightEdge, at.x() > area.right() - reach);
        edges.setFlag(Qt::BottomEdge, at.y() > area.bottom() - reach);
        edges.setFlag(Qt::LeftEdge, at.x() < area.left() + reach && !edges.testFlag(Qt::RightEdge));
        edges.setFlag(Qt::TopEdge, at.y() < area.top() + reach && !edges.testFlag(Qt::BottomEdge));
    }
    return edges;
}

bool ScopeLayer::press(Canvas& canvas, const Pointer& pointer)
{
    m_drag = Drag::None;
    if (scope() == nullptr) {
        return false;
    }
    const bool isLeft = pointer.button == Qt::LeftButton;
    m_from = pointer;
    m_grabbed = scope()->area.value_or(Rect{});
    m_edges = edgesAt(canvas, pointer.position);
    m_stack.endGesture();
    if (isLeft && m_edges != Qt::Edges{}) {
        m_drag = Drag::Reshape;
    } else if (!scope()->mask.empty()) {
        m_drag = isLeft && !m_erases ? Drag::Paint : Drag::Erase;
        paintStroke(pointer.cell, canvas.scene().map->size());
    } else if (isLeft && !m_grabbed.empty()) {
        // One that fills the map has no outside to start from, and nowhere to go.
        const bool moves =
            m_grabbed.contains(pointer.cell) && !m_grabbed.contains(canvas.scene().map->bounds());
        m_drag = moves ? Drag::Reshape : Drag::Draw;
        m_edges = everyEdge;
    }
    return m_drag != Drag::None;
}

void ScopeLayer::drag(Canvas& canvas, const Pointer& pointer)
{
    if (scope() == nullptr || m_drag == Drag::None) {
        return;
    }
    const Rect map = canvas.scene().map->bounds();
    if (m_drag == Drag::Paint || m_drag == Drag::Erase) {
        paintStroke(pointer.cell, map.size());
    } else if (const Rect area = draggedArea(pointer, map); !area.empty()) {
        PassScope dragged = *scope();
        dragged.area = area;
        m_stack.setScope(tr("Change a pass's rectangle"), dragged, PassStack::Undo::Merged);
    }
}

void ScopeLayer::release(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    m_drag = Drag::None;
    m_stack.endGesture();
}

Rect ScopeLayer::draggedArea(const Pointer& pointer, Rect map) const
{
    if (m_drag == Drag::Draw) {
        // A click that slips must not leave a speck of it.
        return kingLength(pointer.cell - m_from.cell) > 1
                   ? Rect::spanning(m_from.cell, pointer.cell).intersected(map)
                   : m_grabbed;
    }
    const QPoint by = (pointer.position - m_from.position).toPoint();
    if (m_edges == everyEdge) {
        return Rect::at({std::max(0, std::min(m_grabbed.x + by.x(), map.width - m_grabbed.width)),
                         std::max(0, std::min(m_grabbed.y + by.y(), map.height - m_grabbed.height))},
                        m_grabbed.size());
    }
    const auto shiftOf = [&](Qt::Edge side, Qt::Edge end) {
        return Point{m_edges.testFlag(side) ? by.x() : 0, m_edges.testFlag(end) ? by.y() : 0};
    };
    const Point last{m_grabbed.right() - 1, m_grabbed.bottom() - 1};
    return Rect::spanning(m_grabbed.corner() + shiftOf(Qt::LeftEdge, Qt::TopEdge),
                          last + shiftOf(Qt::RightEdge, Qt::BottomEdge))
        .intersected(map);
}

void ScopeLayer::paintStroke(Point cell, Size map)
{
    PassScope painted = *scope();
    for (const Point centre : lineBetween(std::exchange(m_from.cell, cell), cell)) {
        paintMask(painted, map, brushAt(centre, m_brushWidth), m_drag == Drag::Paint);
    }
    m_stack.setScope(tr("Paint a pass's mask"), painted, PassStack::Undo::Merged);
}

void ScopeLayer::forgetCells()
{
    m_cells = {};
    Q_EMIT changed();
}

void ScopeLayer::findCells(Size map)
{
    // No screen shows more of a large map than this.
    constexpr int finest = 512;
    const Mask* reach = m_previews.reach();
    const Mask& drawn = reach != nullptr ? *reach : scope()->mask;
    m_map = map;
    m_frame = reach != nullptr ? reach->bounds() : frameOf(*scope(), map);
    m_cells =
        cellsDrawnFor({.mask = drawn}, {std::min(m_frame.width, finest), std::min(m_frame.height, finest)});
    m_shade = QImage{m_cells.width(), m_cells.height(), QImage::Format_ARGB32_Premultiplied};
    const QRgb outside = qPremultiply(marks::faded(marks::backdrop, shadeAlpha).rgba());
    for (const Point cell : m_cells.bounds()) {
        m_shade.setPixel(cell.x, cell.y, m_cells[cell] ? 0 : outside);
    }
}

void ScopeLayer::paint(const Canvas& canvas, QPainter& painter)
{
    if (scope() != nullptr) {
        drawScope(canvas, painter);
    }
    drawFault(canvas, painter);
    drawCaptions(canvas, painter);
}

void ScopeLayer::drawScope(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Rect map = canvas.scene().map->bounds();
    if (m_cells.empty() || m_map != map.size()) {
        findCells(map.size());
    }
    const QRectF frame = camera.toView(m_frame);
    for (const QRect& beyond : QRegion{camera.toView(map).toRect()}.subtracted(frame.toRect())) {
        painter.fillRect(beyond, marks::faded(marks::backdrop, shadeAlpha));
    }
    painter.drawImage(frame, m_shade);
    // From afar, the rim of a ragged part would hide it, and be slow to draw.
    if ((!scope()->mask.empty() || m_previews.reach() != nullptr) && frame.width() >= 2 * m_cells.width()) {
        drawRim(painter, m_cells, frame, marks::accent);
    }
    if (const Rect area = scope()->area.value_or(Rect{}); !area.empty()) {
        drawOutline(painter, camera.toView(area), marks::accent);
        drawHandles(painter, camera.toView(area));
    }
    if (const auto& pointer = canvas.pointer(); pointer && !scope()->mask.empty()) {
        const std::vector<Point> brush = brushAt(pointer->cell, m_brushWidth);
        drawCells(painter, camera, brush, marks::faded(m_erases ? marks::bad : marks::text, 70));
    }
}

void ScopeLayer::drawFault(const Canvas& canvas, QPainter& painter) const
{
    // A cell of a piece is shown in Paint.
    const Problem problem = m_stack.session().failure().value_or(Problem{});
    if (problem.cell && problem.piece.empty() && m_previews.unfinished()) {
        drawOutline(painter, canvas.camera().toView(Rect::at(*problem.cell)).adjusted(-4, -4, 4, 4),
                    marks::bad);
    }
}

void ScopeLayer::drawCaptions(const Canvas& canvas, QPainter& painter) const
{
    const double line = canvas.height() - 8.;
    if (const int place = m_previews.unfinishedPlace();
        m_previews.unfinished() && place < countOf(m_stack.passes())) {
        const QString label = qt(m_stack.passes()[place].label());
        drawTag(painter, {10, line},
                tr("After pass %1 (%2)")
                    .arg(place + 1)
                    .arg(painter.fontMetrics().elidedText(label, Qt::ElideRight, canvas.width() / 5)),
                marks::accent, Qt::AlignLeft | Qt::AlignBottom);
    }
    if (scope() != nullptr && (scope()->area || !scope()->mask.empty())) {
        const QString ofMask =
            m_erases ? tr("Drag to erase the mask") : tr("Drag to paint, right-drag to erase");
        drawTag(painter, {canvas.width() - 10., line},
                scope()->mask.empty() ? tr("Drag the rectangle, its edges, or a new one") : ofMask,
                marks::text, Qt::AlignRight | Qt::AlignBottom);
    }
}

} // namespace mattock
