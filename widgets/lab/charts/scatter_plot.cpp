#include "widgets/lab/charts/scatter_plot.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

void drawSpots(QPainter& painter, QSizeF area, const Grid<int>& spots, const QColor& color)
{
    const QSizeF step{area.width() / spots.width(), area.height() / spots.height()};
    const double radius = std::min({step.width(), step.height(), 12.}) / 2;
    const double most = std::log(std::max(2, std::ranges::max(spots.cells())));
    for (const Point spot : spots.bounds()) {
        if (spots[spot] > 0) {
            // The more levels, the larger and the stronger the dot.
            const double crowding = std::log(spots[spot]) / most;
            const double size = std::lerp(std::max(1.8, radius / 2), radius, crowding);
            painter.setBrush(marks::faded(color, qRound(color.alpha() * std::lerp(0.6, 1., crowding))));
            painter.drawEllipse(QPointF{(spot.x + 0.5) * step.width(), (spot.y + 0.5) * step.height()}, size,
                                size);
        }
    }
}

} // namespace

ScatterPlot::ScatterPlot(LabSession& session)
    : m_session{session},
      m_across{new ChoiceField{"scatter_across", tr("The figure that runs across")}},
      m_up{new ChoiceField{"scatter_up", tr("The figure that runs up")}}
{
    named(this, "scatter", tr("Scatter plot"))
        ->setToolTip(tr("Drag a box to select levels; with Shift, to narrow the selection."));
    setCursor(Qt::CrossCursor);
    QLayout* row = makeRow({{m_up.chooser, 1}, makeCaption(tr("against")), {m_across.chooser, 1}});
    layOut(this, {cardPadding, 8, cardPadding, 8}, makeColumn({row, emptySpace}));
    for (ChoiceField* chooser : {m_up.chooser, m_across.chooser}) {
        chooser->setCursor(Qt::ArrowCursor);
        connect(chooser, &ChoiceField::edited, this, &ScatterPlot::refresh);
    }
    connect(&session, &LabSession::settingsChanged, this, &ScatterPlot::offerColumns);
    offerColumns();
}

void ScatterPlot::offerColumns()
{
    const std::vector<Column>& columns = m_session.columns();
    const auto ownKind =
        std::ranges::find_if(columns, [](const Column& column) { return !column.kind.empty(); });
    std::string usualUp = ownKind != columns.end() ? ownKind->name : "floor_cells";
    if (findNamed(columns, "monster_strength") != nullptr) {
        usualUp = "monster_strength";
    }
    for (const auto& [chooser, usual] :
         {std::pair{m_across.chooser, std::string{"path_length"}}, {m_up.chooser, usualUp}}) {
        const QVariant before = chooser->currentData();
        chooser->clear();
        for (const Column& column : columns) {
            chooser->addItem(labelFor(column.title()), qt(column.name));
        }
        chooser->display(before.isValid() && chooser->findData(before) >= 0 ? before.toString().toStdString()
                                                                            : usual);
    }
    refresh();
}

void ScatterPlot::refresh()
{
    m_dots = {};
    update();
}

QRectF ScatterPlot::plot() const
{
    const int labels = fontMetrics().horizontalAdvance("00,000");
    return QRectF{rect()}.adjusted(labels + 4, m_up.chooser->geometry().bottom() + 12, -cardPadding - 4,
                                   -fontMetrics().height() - 9);
}

void ScatterPlot::count(const SweepRow& row, Grid<int>& spots) const
{
    const std::optional<int> x = m_across.column.read(row);
    const std::optional<int> y = m_up.column.read(row);
    if (x && y) {
        const Point spot{static_cast<int>(m_across.placeOf(*x) * spots.width()),
                         static_cast<int>((1 - m_up.placeOf(*y)) * spots.height())};
        if (spots.contains(spot)) {
            ++spots[spot];
        }
    }
}

void ScatterPlot::drawDots()
{
    const ChartInk ink;
    const QSizeF area = plot().size().expandedTo({1, 1});
    m_across.fit(m_session, area.width());
    m_up.fit(m_session, area.height());
    const Size size{m_across.spots, m_up.spots};
    m_dots = QImage{(area * devicePixelRatioF()).toSize(), QImage::Format_ARGB32_Premultiplied};
    m_dots.setDevicePixelRatio(devicePixelRatioF());
    m_dots.fill(Qt::transparent);
    QPainter painter{&m_dots};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto drawWhole = [&](const LiveSweep* sweep, const QColor& color) {
        Grid<int> spots{size};
        if (sweep != nullptr) {
            for (const SweepRow& row : sweep->rows()) {
                count(row, spots);
            }
        }
        drawSpots(painter, area, spots, color);
    };
    drawWhole(m_session.baseline(), marks::faded(ink.baseline, 200));
    drawWhole(m_session.searching() ? m_session.sweep() : nullptr, marks::faded(ink.muted, 130));
    Grid<int> spots{size};
    for (const SweepRow* row : m_session.matches()) {
        count(*row, spots);
    }
    drawSpots(painter, area, spots, ink.main);
}

void ScatterPlot::drawAxes(QPainter& painter) const
{
    const ChartInk ink;
    const QRectF area = plot();
    const double line = fontMetrics().height();
    painter.setFont(smallFont(font()));
    for (const std::int64_t value : m_across.ticks(qFloor(area.width() / 55))) {
        const double x = area.left() + (area.width() * m_across.placeOf(static_cast<double>(value)));
        painter.fillRect(QRectF{std::round(x), area.top(), 1, area.height()}, marks::faded(ink.line, 120));
        drawLine(painter, {x - 40, area.bottom() + 3, 80, line}, countText(value), ink.muted,
                 Qt::AlignHCenter);
    }
    for (const std::int64_t value : m_up.ticks(qFloor(area.height() / 36))) {
        const double y = area.bottom() - (area.height() * m_up.placeOf(static_cast<double>(value)));
        painter.fillRect(QRectF{area.left(), std::round(y), area.width(), 1}, marks::faded(ink.line, 120));
        drawLine(painter, {2, y - (line / 2), area.left() - 8, line}, countText(value), ink.muted,
                 Qt::AlignRight);
    }
}

void ScatterPlot::paintEvent(QPaintEvent* /*event*/)
{
    if (m_dots.isNull()) {
        drawDots();
    }
    QPainter painter{this};
    drawCard(painter, *this);
    drawAxes(painter);
    painter.drawImage(plot().topLeft(), m_dots);
    if (const auto box = m_box) {
        const ChartInk ink;
        painter.setPen(ink.main);
        painter.setBrush(marks::faded(ink.main, 36));
        painter.drawRect(box->normalized().intersected(plot()));
    }
}

void ScatterPlot::resizeEvent(QResizeEvent* /*event*/)
{
    m_dots = {};
}

void ScatterPlot::changeEvent(QEvent* /*event*/)
{
    m_dots = {};
}

void ScatterPlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && event->position().y() > m_up.chooser->geometry().bottom()) {
        m_box = QRectF{event->position(), event->position()};
    }
}

void ScatterPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_box) {
        m_box->setBottomRight(event->position());
        update();
    }
}

void ScatterPlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto dragged = std::exchange(m_box, std::nullopt)) {
        // The margin lets a plain click pick the dot under it.
        const QRectF box = dragged->normalized() + (QMarginsF{} + ScatterAxis::leastSpotPixels);
        const QRectF area = plot();
        m_session.setSearch(
            (event->modifiers().testFlag(Qt::ShiftModifier) ? m_session.searchToNarrow() : QString{})
            + m_across.search((box.left() - area.left()) / area.width(),
                              (box.right() - area.left()) / area.width())
            + " and "
            + m_up.search((area.bottom() - box.bottom()) / area.height(),
                          (area.bottom() - box.top()) / area.height()));
        update();
    }
}

} // namespace mattock
