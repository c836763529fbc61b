#include "widgets/dressing/pattern_view.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"

#include <QMouseEvent>

#include <cmath>

namespace mattock {

PatternView::PatternView(DressingSession& session) : m_session{session}
{
    named(this, "pattern", tr("Pattern"));
    setAccessibleDescription(tr("The arrow keys move. Space requires the chosen tile, X forbids it, Delete "
                                "allows anything, and R puts the result here."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(280, 240);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&session, &DressingSession::changed, this, &PatternView::display);
    display();
}

void PatternView::display()
{
    RulePictures pictures{m_session};
    DressingRule rule = m_session.rule() != nullptr ? *m_session.rule() : DressingRule{};
    if (!rule.pattern.empty() && (rule.pattern != m_rule.pattern || pictures != m_pictures)) {
        m_tiles = pictures.tilesOf(rule.pattern);
    }
    m_pictures = std::move(pictures);
    m_rule = std::move(rule);
    m_result =
        m_session.choice() != nullptr ? m_pictures.pictureOf(*m_session.choice(), m_rule) : ChoicePicture{};
    m_cursor = m_rule.pattern.contains(m_cursor) ? m_cursor : m_rule.at;
    fitCells();
}

void PatternView::fitCells()
{
    // The buttons that resize the pattern lie round it.
    constexpr double border = 34;
    constexpr double largest = 80;
    constexpr double leastHandy = 32;
    update();
    if (m_isDragging) {
        return;
    }
    // A result may be far larger than any pattern, and is then cut off.
    const Rect pattern = m_rule.pattern.bounds();
    const Rect cells =
        pattern.united(m_result.cells.moved(m_rule.at).intersected(pattern.grown(2))).united({0, 0, 1, 1});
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
    m_showsCursor = m_rule.pattern.contains(cell);
    m_cursor = m_showsCursor ? cell : m_cursor;
    const QString title = m_showsCursor ? m_pictures.titleOf(m_rule.pattern[cell]) : QString{};
    Q_EMIT pointedAt(m_showsCursor && cell == m_rule.at ? tr("%1; the result goes here").arg(title) : title);
    update();
}

std::optional<PatternCell> PatternView::inkAtCursor(bool forbids) const
{
    if (!m_ink) {
        return std::nullopt;
    }
    const PatternCell ink{m_ink->test, m_ink->tile, forbids && m_ink->test != PatternCell::Test::Anything};
    return m_rule.pattern[m_cursor] == ink ? PatternCell{} : ink;
}

void PatternView::put(const std::optional<PatternCell>& ink, DressingSession::Step step)
{
    m_session.changeRule(
        ink ? tr("Change a pattern") : tr("Move a rule's result"),
        [&](DressingRule& rule) {
            if (ink) {
                rule.pattern[m_cursor] = *ink;
            } else {
                rule.at = m_cursor;
            }
        },
        step);
    moveCursor(m_cursor);
}

void PatternView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), marks::backdrop);
    if (m_rule.pattern.empty()) {
        return;
    }
    drawPattern(painter, areaOf(m_rule.pattern.bounds()), m_rule.pattern, m_tiles);
    painter.setPen(marks::faded(marks::text, 40));
    for (const Point cell : m_rule.pattern.bounds()) {
        painter.drawRect(areaOf(Rect::at(cell)));
    }
    const QRectF result = areaOf(m_result.cells.moved(m_rule.at));
    // What the cells under a large result ask must still show.
    painter.setOpacity(m_result.cells.size().area() > 1 && m_showsCursor ? 0.45 : 1);
    drawPixelArt(painter, result, m_result.image);
    painter.setOpacity(1);
    if (m_result.cells.size().area() > 1) {
        painter.setPen(QPen{marks::accent, 1, Qt::DashLine});
        painter.drawRect(result);
    }
    drawOutline(painter, areaOf(Rect::at(m_rule.at)).adjusted(1, 1, -1, -1), marks::accent);
    drawTitles(painter);
    if (m_showsCursor || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
        drawOutline(painter, areaOf(Rect::at(m_cursor)), marks::text, Qt::DashLine);
    }
}

void PatternView::drawTitles(QPainter& painter) const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.75);
    painter.setFont(small);
    for (const Point cell : m_rule.pattern.bounds()) {
        const PatternCell& asked = m_rule.pattern[cell];
        const QRectF area = areaOf(Rect::at(cell));
        const QString title = m_pictures.titleOf(asked).toLower();
        const bool isCovered = !m_result.image.isNull() && m_result.cells.moved(m_rule.at).contains(cell);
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
        m_dragged = event->modifiers().testFlag(Qt::ControlModifier)
                        ? std::nullopt
                        : inkAtCursor(event->button() == Qt::RightButton);
        m_session.endGesture();
        put(m_dragged, DressingSession::Step::Merged);
    }
}

void PatternView::mouseMoveEvent(QMouseEvent* event)
{
    moveCursor(cellUnder(event->position()));
    if (m_isDragging && m_showsCursor) {
        put(m_dragged, DressingSession::Step::Merged);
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
    if (m_rule.pattern.empty()) {
        return;
    }
    if (const std::optional<Point> step = arrowStep(key)) {
        moveCursor(m_rule.pattern.contains(m_cursor + *step) ? m_cursor + *step : m_cursor);
    } else if (key == Qt::Key_Space || isEnterKey(key) || key == Qt::Key_X) {
        put(inkAtCursor(key == Qt::Key_X), DressingSession::Step::Own);
    } else if (isDeleteKey(key)) {
        put(PatternCell{}, DressingSession::Step::Own);
    } else if (key == Qt::Key_R) {
        put(std::nullopt, DressingSession::Step::Own);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace mattock
