#include "widgets/dressing/pattern_view.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"

#include <QMouseEvent>

#include <cmath>

namespace mattock {

PatternView::PatternView(PatternSource& source) : m_source{source}
{
    const std::array usages{
        tr("The arrow keys move. Space requires the chosen tile, X forbids it, Delete allows anything, and R "
           "puts the result here."),
        tr("The arrow keys move. Space requires the chosen tile, X forbids it, and Delete allows anything."),
        tr("The arrow keys move. Space lays the chosen tile, and Delete leaves the cell unchanged.")};
    named(this, source.id(),
          source.use() == PatternSource::Use::Replacement ? tr("Replacement") : tr("Pattern"));
    setAccessibleDescription(usages.at(static_cast<std::size_t>(source.use())));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(source.use() == PatternSource::Use::Rule ? QSize{280, 240} : QSize{140, 140});
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&source, &PatternSource::changed, this, &PatternView::display);
    display();
}

void PatternView::display()
{
    const Grid<PatternCell> before = std::exchange(m_pattern, m_source.pattern());
    m_resultCell = m_source.resultCell();
    m_result = m_source.result();
    if (!m_pattern.empty()) {
        const RulePictures old = std::exchange(m_pictures, m_source.pictures());
        m_tiles = m_pattern != before || m_pictures != old ? m_pictures.tilesOf(m_pattern) : m_tiles;
    }
    m_cursor = m_pattern.contains(m_cursor) ? m_cursor : m_resultCell.value_or(Point{});
    fitCells();
}

void PatternView::fitCells()
{
    // The buttons that resize the pattern lie round it.
    constexpr double border = 34;
    constexpr double largest = 80;
    constexpr double leastHandy = 32;
    update();
    if (m_isDragging || m_pattern.empty()) {
        return;
    }
    // A result may be far larger than any pattern, and is then cut off.
    const Rect pattern = m_pattern.bounds();
    const Rect cells = pattern.united(resultCells().intersected(pattern.grown(2)));
    const double fitting =
        std::min({(width() - (2 * border)) / cells.width, (height() - (2 * border)) / cells.height, largest});
    const double sprite = m_pictures.spriteSize() / devicePixelRatioF();
    const double sharp = std::floor(fitting / sprite) * sprite;
    const double side = sharp >= leastHandy ? sharp : std::max(1.0, std::floor(fitting));
    const QPointF middle = cornerOf(cells.corner()) + QPointF{cells.width / 2.0, cells.height / 2.0};
    m_origin = {(QRectF{rect()}.center() - (middle * side)).toPoint(), QSizeF{side, side}};
}

Point PatternView::cellUnder(QPointF position) const
{
    return cellAt((position - m_origin.topLeft()) / m_origin.width());
}

void PatternView::moveCursor(Point cell)
{
    m_showsCursor = m_pattern.contains(cell);
    m_cursor = m_showsCursor ? cell : m_cursor;
    const QString title = m_showsCursor ? m_source.titleOf(m_pattern[cell], m_pictures) : QString{};
    Q_EMIT pointedAt(m_showsCursor && cell == m_resultCell ? tr("%1; the result goes here").arg(title)
                                                           : title);
    update();
}

std::optional<PatternCell> PatternView::inkAtCursor(bool forbids) const
{
    if (!m_ink) {
        return std::nullopt;
    }
    if (forbids && m_source.use() == PatternSource::Use::Replacement) {
        return PatternCell{};
    }
    const PatternCell ink{m_ink->test, m_ink->tile, forbids && m_ink->test != PatternCell::Test::Anything};
    return m_pattern[m_cursor] == ink ? PatternCell{} : ink;
}

void PatternView::put(const std::optional<PatternCell>& ink, PatternSource::Step step)
{
    if (ink) {
        m_source.put(m_cursor, *ink, step);
    } else {
        m_source.moveResult(m_cursor, step);
    }
    moveCursor(m_cursor);
}

void PatternView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), marks::backdrop);
    if (m_pattern.empty()) {
        return;
    }
    drawPattern(painter, areaOf(m_pattern.bounds()), m_pattern, m_tiles);
    painter.setPen(marks::faded(marks::text, 40));
    for (const Point cell : m_pattern.bounds()) {
        painter.drawRect(areaOf(Rect::at(cell)));
    }
    drawResult(painter);
    drawTitles(painter);
    if (m_showsCursor || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
        drawOutline(painter, areaOf(Rect::at(m_cursor)), marks::text, Qt::DashLine);
    }
}

void PatternView::drawResult(QPainter& painter) const
{
    if (!m_resultCell) {
        return;
    }
    const QRectF result = areaOf(resultCells());
    // What the cells under a large result ask must still show.
    painter.setOpacity(m_result.cells.size().area() > 1 && m_showsCursor ? 0.45 : 1);
    drawPixelArt(painter, result, m_result.image);
    painter.setOpacity(1);
    if (m_result.cells.size().area() > 1) {
        painter.setPen(QPen{marks::accent, 1, Qt::DashLine});
        painter.drawRect(result);
    }
    drawOutline(painter, areaOf(Rect::at(*m_resultCell)).adjusted(1, 1, -1, -1), marks::accent);
}

void PatternView::drawTitles(QPainter& painter) const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.75);
    painter.setFont(small);
    for (const Point cell : m_pattern.bounds()) {
        const PatternCell& asked = m_pattern[cell];
        const QRectF area = areaOf(Rect::at(cell));
        const QString title = m_pictures.titleOf(asked).toLower();
        const bool isCovered = !m_result.image.isNull() && resultCells().contains(cell);
        if (asked.test == PatternCell::Test::Tile && !isCovered
            && painter.fontMetrics().horizontalAdvance(title) + 12 <= area.width()) {
            drawTag(painter, {area.center().x(), area.bottom() - 3}, title, marks::text, Qt::AlignBottom);
        }
    }
}

void PatternView::resizeEvent(QResizeEvent* /*event*/)
{
    fitCells();
}

void PatternView::mousePressEvent(QMouseEvent* event)
{
    moveCursor(cellUnder(event->position()));
    if (m_showsCursor && !m_isDragging
        && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        m_isDragging = true;
        m_dragged = m_resultCell && event->modifiers().testFlag(Qt::ControlModifier)
                        ? std::nullopt
                        : inkAtCursor(event->button() == Qt::RightButton);
        m_source.endGesture();
        put(m_dragged, PatternSource::Step::Merged);
    }
}

void PatternView::mouseMoveEvent(QMouseEvent* event)
{
    moveCursor(cellUnder(event->position()));
    if (m_isDragging && m_showsCursor) {
        put(m_dragged, PatternSource::Step::Merged);
    }
}

void PatternView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_isDragging = false;
    fitCells();
}

void PatternView::leaveEvent(QEvent* /*event*/)
{
    moveCursor({-1, -1});
}

void PatternView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_pattern.empty()) {
        return;
    }
    if (const std::optional<Point> step = arrowStep(key)) {
        moveCursor(m_pattern.contains(m_cursor + *step) ? m_cursor + *step : m_cursor);
    } else if (key == Qt::Key_Space || isEnterKey(key) || key == Qt::Key_X) {
        put(inkAtCursor(key == Qt::Key_X), PatternSource::Step::Own);
    } else if (isDeleteKey(key)) {
        put(PatternCell{}, PatternSource::Step::Own);
    } else if (key == Qt::Key_R && m_resultCell) {
        put(std::nullopt, PatternSource::Step::Own);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace mattock
