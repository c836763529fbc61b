#include "widgets/themes/sheet_view.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace mattock {

namespace {

constexpr int border = 8;

QBrush chequer()
{
    constexpr int square = 6;
    QImage pattern{2 * square, 2 * square, QImage::Format_RGB32};
    pattern.fill(0x34323e);
    QPainter painter{&pattern};
    painter.fillRect(0, 0, square, square, QColor{0x2a2933});
    painter.fillRect(square, square, square, square, QColor{0x2a2933});
    painter.end();
    return pattern;
}

} // namespace

SheetView::SheetView()
{
    named(this, "sheet", tr("Sheet"));
    setAccessibleDescription(tr("The arrow keys move, Shift selects a block, and Space picks."));
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
}

void SheetView::display(CutSheet sheet, PickedCells marked)
{
    m_sheet = std::move(sheet);
    m_marked = std::move(marked);
    if (!Rect::at({}, m_sheet.cells()).contains(Rect::spanning(m_anchor, m_cursor))) {
        m_anchor = m_cursor = {};
    }
    fitScrollBars();
    viewport()->update();
}

double SheetView::zoom() const
{
    // As much of the sheet as fits, but with sprites large enough to point at, and no larger than is useful.
    constexpr double smallest = 20;
    constexpr double largest = 64;
    const QSize picture = m_sheet.picture().size().expandedTo({1, 1});
    const double fitting = std::min((width() - (2.0 * border)) / picture.width(),
                                    (height() - (2.0 * border)) / picture.height());
    const double wanted = std::clamp(fitting, smallest / m_sheet.grid().size, largest / m_sheet.grid().size);
    return wanted < 2 ? wanted : std::floor(wanted);
}

QPoint SheetView::origin() const
{
    const QSize spare = viewport()->size() - (m_sheet.picture().size() * zoom());
    return {std::max(border, spare.width() / 2) - horizontalScrollBar()->value(),
            std::max(border, spare.height() / 2) - verticalScrollBar()->value()};
}

QRect SheetView::areaOf(Rect cells) const
{
    const SheetGrid& grid = m_sheet.grid();
    const Rect pixels =
        grid.pixelsOf(cells.corner()).united(grid.pixelsOf({cells.right() - 1, cells.bottom() - 1}));
    return {origin() + (QPoint{pixels.x, pixels.y} * zoom()), QSize{pixels.width, pixels.height} * zoom()};
}

Point SheetView::cellAt(QPointF position) const
{
    const SheetGrid& grid = m_sheet.grid();
    const QPointF pixel = (position - origin()) / zoom();
    const auto along = [&grid](double at) {
        return static_cast<int>((at - grid.margin) / (grid.size + grid.spacing));
    };
    return {along(pixel.x()), along(pixel.y())};
}

void SheetView::fitScrollBars()
{
    const QSize hidden =
        (m_sheet.picture().size() * zoom()) + QSize{2 * border, 2 * border} - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, hidden.width()));
    verticalScrollBar()->setRange(0, std::max(0, hidden.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setSingleStep(usualSpriteSize);
    verticalScrollBar()->setSingleStep(usualSpriteSize);
}

void SheetView::moveCursor(Point cell, bool extends)
{
    const Size cells = m_sheet.cells();
    m_cursor = {std::max(0, std::min(cell.x, cells.width - 1)),
                std::max(0, std::min(cell.y, cells.height - 1))};
    m_anchor = extends ? m_anchor : m_cursor;
    viewport()->update();
}

void SheetView::scrollToCursor()
{
    const QRect area = areaOf(Rect::at(m_cursor));
    const QRect view = viewport()->rect();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + std::min(0, area.left())
                                    + std::max(0, area.right() - view.right()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, area.top())
                                  + std::max(0, area.bottom() - view.bottom()));
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{viewport()};
    painter.fillRect(viewport()->rect(), marks::backdrop);
    if (m_sheet.cells().area() == 0) {
        painter.setPen(marks::faded(marks::text, 170));
        painter.drawText(
            viewport()->rect().adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
            m_sheet.picture().isNull()
                ? tr("Choose a sheet of your own to draw parts of this theme from.")
                : tr("The sheet is smaller than one sprite. Lower the sprite size or the margin."));
        return;
    }
    const QRect whole{origin(), m_sheet.picture().size() * zoom()};
    painter.fillRect(whole, chequer());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() != std::floor(zoom()));
    painter.drawImage(whole, m_sheet.picture());
    painter.setPen(marks::faded(marks::text, 36));
    const Rect visible = Rect::spanning(cellAt({}), cellAt(viewport()->rect().bottomRight()));
    for (const Point cell : visible.intersected(Rect::at({}, m_sheet.cells()))) {
        painter.drawRect(areaOf(Rect::at(cell)));
    }
    for (const std::optional<Point>& cell : m_marked) {
        if (cell) {
            drawOutline(painter, areaOf(Rect::at(*cell)).adjusted(1, 1, -1, -1), marks::accent);
        }
    }
    if (hasFocus() || underMouse()) {
        drawOutline(painter, areaOf(Rect::spanning(m_anchor, m_cursor)), marks::text, Qt::DashLine);
    }
}

void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    m_dragging = event->button() == Qt::LeftButton && m_sheet.cells().area() > 0
                 && areaOf(Rect::at({}, m_sheet.cells())).contains(event->position().toPoint());
    moveCursor(cellAt(event->position()), false);
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    moveCursor(cellAt(event->position()), m_dragging);
    if (m_dragging) {
        scrollToCursor();
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_dragging, false)) {
        moveCursor(cellAt(event->position()), true);
        Q_EMIT picked(Rect::spanning(std::exchange(m_anchor, m_cursor), m_cursor));
    }
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = arrowStep(event->key())) {
        moveCursor(m_cursor + *step, event->modifiers().testFlag(Qt::ShiftModifier));
        scrollToCursor();
    } else if (event->key() == Qt::Key_Space && m_sheet.cells().area() > 0) {
        Q_EMIT picked(Rect::spanning(std::exchange(m_anchor, m_cursor), m_cursor));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace mattock
