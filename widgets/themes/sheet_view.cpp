#include "widgets/themes/sheet_view.h"

#include "model/collections.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/strings.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>
#include <set>

namespace mattock {

namespace {

constexpr int sheetBorder = 4;
constexpr double leastSheetZoom = 0.125;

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

SheetGrid gridForCollection(const Sheet& sheet)
{
    constexpr int mostRoom = 128;
    Size room{sheet.grid.size, sheet.grid.size};
    for (const SheetImage* image : sheet.images()) {
        room = {std::max(room.width, std::min(image->size.width, mostRoom)),
                std::max(room.height, std::min(image->size.height, mostRoom))};
    }
    return {.size = sheet.grid.size, .spacing = 2, .tile = room};
}

int zoomStepOf(int key)
{
    return (key == Qt::Key_Plus || key == Qt::Key_Equal ? 1 : 0) - (key == Qt::Key_Minus ? 1 : 0);
}

} // namespace

SheetView::SheetView()
{
    named(this, "sheet", tr("Sheet"));
    setAccessibleDescription(
        tr("The arrow keys move, Shift selects a block, Space picks, and plus and minus zoom."));
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
}

void SheetView::display(CutSheet sheet, PickedCells marked)
{
    const Sheet& next = sheet.sheet();
    const bool isAnother = next.name != m_sheet.sheet().name || next.grid.size != m_sheet.grid().size;
    if (next != m_sheet.sheet()) {
        m_decoded.clear();
    }
    m_grid = next.collection.empty() ? next.grid : gridForCollection(next);
    m_collected =
        transformed(next.collection, [&next](const auto& entry) { return next.cellOf(entry.first); });
    m_sheet = std::move(sheet);
    m_marked = std::move(marked);
    if (isAnother) {
        m_zoom.reset();
        horizontalScrollBar()->setValue(0);
        verticalScrollBar()->setValue(0);
    }
    if (isAnother || !Rect::at({}, places()).contains(Rect::spanning(m_anchor, m_cursor))) {
        m_anchor = m_cursor = {};
    }
    fitScrollBars();
}

QRect SheetView::areaOf(Rect cells) const
{
    return areaOfPlaces(Rect::at(placeOf(cells.corner()), cells.size())).toRect();
}

void SheetView::scrollTo(Rect cells)
{
    if (!cells.empty() && isVisible()) {
        reveal(areaOf(cells));
    }
}

QSize SheetView::sizeHint() const
{
    return {240, 200};
}

Size SheetView::places() const
{
    if (!isCollection()) {
        return m_sheet.picture().isNull() ? Size{} : m_sheet.cells();
    }
    const int room = width() - (2 * sheetBorder) - verticalScrollBar()->sizeHint().width();
    const int columns =
        std::clamp(static_cast<int>(room / ((m_grid.spriteSize().width + m_grid.spacing) * scale())), 1,
                   countOf(m_collected));
    return {columns, (countOf(m_collected) + columns - 1) / columns};
}

std::optional<Point> SheetView::cellAt(Point place) const
{
    if (!Rect::at({}, places()).contains(place)) {
        return std::nullopt;
    }
    if (!isCollection()) {
        return place;
    }
    const int index = (place.y * places().width) + place.x;
    return index < countOf(m_collected) ? std::optional{m_collected[index]} : std::nullopt;
}

Point SheetView::placeOf(Point cell) const
{
    if (!isCollection()) {
        return cell;
    }
    const auto index = static_cast<int>(std::ranges::find(m_collected, cell) - m_collected.begin());
    return {index % places().width, index / places().width};
}

Point SheetView::placeAt(QPointF position) const
{
    const QPointF pixel = (position - origin()) / scale();
    const auto along = [this](double at, int side) {
        return static_cast<int>(std::floor((at - m_grid.margin) / (side + m_grid.spacing)));
    };
    return {along(pixel.x(), m_grid.spriteSize().width), along(pixel.y(), m_grid.spriteSize().height)};
}

QRectF SheetView::areaOfPlaces(Rect block) const
{
    const Rect pixels =
        m_grid.pixelsOf(block.corner()).united(m_grid.pixelsOf({block.right() - 1, block.bottom() - 1}));
    return {origin() + (QPoint{pixels.x, pixels.y}.toPointF() * scale()),
            QSize{pixels.width, pixels.height}.toSizeF() * scale()};
}

double SheetView::zoom() const
{
    if (m_zoom) {
        return *m_zoom;
    }
    // As much of the sheet as fits, but with sprites large enough to point at, and no larger than is useful.
    constexpr double smallest = 16;
    const double largest = isCollection() ? 48 : 64;
    const double ratio = devicePixelRatioF();
    const int sprite = std::max(m_grid.spriteSize().width, m_grid.spriteSize().height);
    const QSize picture = m_sheet.picture().size().expandedTo({1, 1});
    const double fitting = std::min((width() - (2.0 * sheetBorder)) / picture.width(),
                                    (height() - (2.0 * sheetBorder)) / picture.height());
    double fitted = std::max(std::ceil(ratio * smallest / sprite),
                             std::floor(ratio * std::min(fitting, largest / sprite)));
    while (fitted <= 1 && fitted > leastSheetZoom && 2 * sprite * fitted > width() * ratio) {
        fitted /= 2;
    }
    return fitted;
}

QSizeF SheetView::extent() const
{
    const Rect last = m_grid.pixelsOf({places().width - 1, places().height - 1});
    return (isCollection() ? QSize{last.right(), last.bottom()} : m_sheet.picture().size()).toSizeF()
           * scale();
}

QPointF SheetView::origin() const
{
    const double ratio = devicePixelRatioF();
    const QPointF corner{std::max<double>(sheetBorder, (viewport()->width() - extent().width()) / 2)
                             - horizontalScrollBar()->value(),
                         static_cast<double>(sheetBorder - verticalScrollBar()->value())};
    return (corner * ratio).toPoint().toPointF() / ratio;
}

void SheetView::zoomBy(int steps, QPointF fixed)
{
    constexpr std::array zooms{leastSheetZoom, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0};
    const QPointF pixel = (fixed - origin()) / scale();
    const auto now = static_cast<int>(std::ranges::lower_bound(zooms, zoom()) - zooms.begin());
    m_zoom = zooms.at(std::clamp(now + steps, 0, countOf(zooms) - 1));
    fitScrollBars();
    scrollBy(origin() + (pixel * scale()) - fixed);
}

void SheetView::scrollBy(QPointF distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(distance.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(distance.y()));
}

void SheetView::reveal(const QRectF& area)
{
    const auto beyond = [](double start, double end, int room) {
        return std::min(start, std::max(0.0, end - room));
    };
    scrollBy({beyond(area.left(), area.right(), viewport()->width()),
              beyond(area.top(), area.bottom(), viewport()->height())});
}

void SheetView::fitScrollBars()
{
    constexpr int step = 16;
    const QSize hidden = extent().toSize() + QSize{2 * sheetBorder, 2 * sheetBorder} - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, hidden.width()));
    verticalScrollBar()->setRange(0, std::max(0, hidden.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setSingleStep(step);
    verticalScrollBar()->setSingleStep(step);
    viewport()->update();
}

void SheetView::moveCursor(Point place, bool extends)
{
    m_cursor = {std::max(0, std::min(place.x, places().width - 1)),
                std::max(0, std::min(place.y, places().height - 1))};
    m_anchor = extends && !isCollection() ? m_anchor : m_cursor;
    viewport()->update();
}

void SheetView::pick()
{
    const Rect block = Rect::spanning(std::exchange(m_anchor, m_cursor), m_cursor);
    if (const std::optional<Point> corner = cellAt(block.corner())) {
        // A pick may resize the view, and the sheet must not jump from under the pointer.
        m_zoom = zoom();
        Q_EMIT picked(Rect::at(*corner, block.size()));
    }
}

QString SheetView::whyEmpty() const
{
    const SheetImage& image = m_sheet.sheet().image;
    if (places().area() > 0) {
        return {};
    }
    if (image.file.empty()) {
        return tr("Add a sheet, and its sprites appear here.");
    }
    if (m_sheet.picture().isNull()) {
        return (image.png ? tr("%1 cannot be read as a sheet.") : tr("%1 is missing.")).arg(qt(image.file))
               + '\n'
               + tr("All that was picked or painted from it is kept, and shows again once it is back.");
    }
    return tr("The sheet is smaller than one sprite. Lower the sprite size or the margin.");
}

void SheetView::drawCollected(QPainter& painter, Point place)
{
    const std::optional<Point> cell = cellAt(place);
    if (!cell) {
        return;
    }
    QImage& sprite = m_decoded[*cell];
    if (sprite.isNull()) {
        sprite = m_sheet.sheet().sourceOf(*cell) ? m_sheet.spriteAt(cell)
                                                 : m_sheet.cellOf({.sprite = {0, *cell}}, m_grid.size);
    }
    const QRectF room = areaOfPlaces(Rect::at(place));
    const QSizeF whole = sprite.size().toSizeF() * scale();
    const bool fits = whole.boundedTo(room.size()) == whole;
    const QSizeF shown = fits ? whole : whole.scaled(room.size(), Qt::KeepAspectRatio);
    painter.fillRect(room, chequer());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !fits || zoom() < 1);
    painter.drawImage(QRectF{{room.left(), room.bottom() - shown.height()}, shown}, sprite);
}

void SheetView::drawMarks(QPainter& painter) const
{
    std::set<Point> marked;
    Rect bounds;
    for (const std::optional<Point>& cell : m_marked) {
        if (cell && cellAt(placeOf(*cell))) {
            marked.insert(placeOf(*cell));
            bounds = bounds.united(Rect::at(placeOf(*cell)));
        }
    }
    const auto outline = [&](Rect block) {
        drawOutline(painter, areaOfPlaces(block).adjusted(1, 1, -1, -1), marks::accent);
    };
    if (!marked.empty() && countOf(marked) == bounds.size().area()) {
        outline(bounds);
    } else {
        std::ranges::for_each(marked, [&](Point place) { outline(Rect::at(place)); });
    }
    if (hasFocus() || underMouse()) {
        drawOutline(painter, areaOfPlaces(Rect::spanning(m_anchor, m_cursor)), marks::text, Qt::DashLine);
    }
}

bool SheetView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // The window round it may have other uses for these.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (arrowStep(key) || key == Qt::Key_Space || zoomStepOf(key) != 0) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusIn
        || event->type() == QEvent::FocusOut) {
        viewport()->update();
    }
    return QAbstractScrollArea::event(event);
}

bool SheetView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Point place = placeAt(help->pos());
    if (const std::optional<Point> cell = cellAt(place)) {
        const Sheet& sheet = m_sheet.sheet();
        const int number = sheet.numberOf(*cell);
        const QString where = isCollection() ? qt(sheet.collection.at(number).file)
                                             : tr("column %1, row %2").arg(cell->x).arg(cell->y);
        QToolTip::showText(help->globalPos(), plainTip(tr("Sprite %1: %2").arg(number).arg(where)),
                           viewport(), areaOfPlaces(Rect::at(place)).toRect());
    }
    return true;
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{viewport()};
    painter.fillRect(viewport()->rect(), marks::backdrop);
    if (const QString why = whyEmpty(); !why.isEmpty()) {
        painter.setPen(marks::faded(marks::text, 170));
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, why);
        return;
    }
    const Rect visible = Rect::spanning(placeAt({}), placeAt(viewport()->rect().bottomRight()))
                             .intersected(Rect::at({}, places()));
    if (isCollection()) {
        std::ranges::for_each(visible, [&](Point place) { drawCollected(painter, place); });
    } else {
        constexpr double leastRuledSprite = 12;
        const QRectF whole{origin(), extent()};
        painter.fillRect(whole, chequer());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
        painter.drawImage(whole, m_sheet.picture());
        painter.setPen(QPen{marks::faded(marks::text, 36), 0});
        for (const Point place : m_grid.size* scale() >= leastRuledSprite ? visible : Rect{}) {
            painter.drawRect(areaOfPlaces(Rect::at(place)));
        }
    }
    drawMarks(painter);
}

void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_dragging = event->button() == Qt::LeftButton && cellAt(placeAt(m_pointer));
    moveCursor(placeAt(m_pointer), false);
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF before = std::exchange(m_pointer, event->position());
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        scrollBy(before - m_pointer);
        return;
    }
    moveCursor(placeAt(m_pointer), m_dragging);
    if (m_dragging && !viewport()->rect().contains(m_pointer.toPoint())) {
        reveal(areaOfPlaces(Rect::at(m_cursor)));
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_dragging, false)) {
        moveCursor(placeAt(event->position()), true);
        pick();
    }
}

void SheetView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    // A touchpad sends a notch in many parts.
    m_wheeled += event->angleDelta().y();
    if (const int steps = m_wheeled / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheeled %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(steps, event->position());
    }
    event->accept();
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = arrowStep(event->key())) {
        moveCursor(m_cursor + *step, event->modifiers().testFlag(Qt::ShiftModifier));
        reveal(areaOfPlaces(Rect::at(m_cursor)));
    } else if (const int steps = zoomStepOf(event->key()); steps != 0) {
        zoomBy(steps, areaOfPlaces(Rect::at(m_cursor)).center());
    } else if (event->key() == Qt::Key_Space) {
        pick();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace mattock
