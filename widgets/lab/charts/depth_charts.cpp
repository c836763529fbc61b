#include "widgets/lab/charts/depth_charts.h"

#include "model/round_step.h"
#include "widgets/common/controls/controls.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QKeyEvent>

#include <algorithm>

namespace mattock {

namespace {

QString depthValueText(const DepthCharts::Chart& chart, const DepthCharts::Values& values, int band)
{
    const std::optional<double> value = band < countOf(values) ? values[band] : std::nullopt;
    if (!value) {
        return {};
    }
    return chart.unit == DepthCharts::Unit::Share ? numberText(100 * *value) + '%' : numberText(*value);
}

/// Twice a round number, so that the line half way up is round too.
double axisTopOf(const DepthCharts::Chart& chart)
{
    double most = 0;
    for (const DepthCharts::Values* values : {&chart.values, &chart.others}) {
        for (const std::optional<double>& value : *values) {
            most = std::max(most, value.value_or(0));
        }
    }
    const double scale = chart.unit == DepthCharts::Unit::Share ? 100 : 1;
    if (!chart.intervals.empty()) {
        return 1;
    }
    // Steps of 1, 2 and 5 alone would often leave more than half of the chart empty.
    const double half = std::max(1., most * scale / 2);
    const auto step = static_cast<double>(roundStep(half / 5));
    return 2 * std::ceil(half / step) * step / scale;
}

} // namespace

/// Where one chart's depths and values lie in its frame, and the drawing of it.
class DepthCharts::Plot {
public:
    Plot(const DepthCharts& owner, int index)
        : m_bands{owner.m_contents.bands},
          m_chart{owner.m_contents.charts.at(index)},
          m_frame{owner.frameOf(index)},
          m_line{static_cast<double>(owner.fontMetrics().height())},
          m_top{axisTopOf(m_chart)},
          m_area{m_frame.adjusted(labelWidthIn(owner), m_line + 7, -12, -m_line - 2)}
    {
    }

    int bandAt(double x) const
    {
        const int depth = qCeil((x - m_area.left()) * deepest() / m_area.width());
        const auto found = std::ranges::lower_bound(m_bands, std::min(depth, deepest()), {}, &Band::last);
        return static_cast<int>(found - m_bands.begin());
    }

    void draw(QPainter& painter, std::optional<int> pointed) const
    {
        drawAxes(painter);
        if (pointed) {
            painter.fillRect(columnOf(*pointed), marks::faded(m_ink.text, 24));
        }
        drawIntervals(painter);
        if (m_chart.shape == Shape::Bars) {
            drawBars(painter);
        } else {
            drawSeries(painter, m_chart.others, QPen{m_ink.baseline, 1.5, Qt::DashLine});
            drawSeries(painter, m_chart.values, QPen{m_ink.main, 2});
        }
        QRectF heading{m_frame.left(), m_frame.top(), m_area.right() - m_frame.left(), m_line};
        if (pointed) {
            for (const auto& [values, color] :
                 {std::pair{&m_chart.others, m_ink.baseline}, std::pair{&m_chart.values, m_ink.main}}) {
                const QString text = depthValueText(m_chart, *values, *pointed);
                drawLine(painter, heading, text, color, Qt::AlignRight);
                heading.adjust(0, 0, text.isEmpty() ? 0 : -painter.fontMetrics().horizontalAdvance(text) - 6,
                               0);
            }
        }
        drawLine(painter, heading, m_chart.title, m_ink.text);
    }

private:
    double labelWidthIn(const QWidget& owner) const
    {
        const QFontMetrics letters = owner.fontMetrics();
        return std::max(letters.horizontalAdvance("100%") + 4,
                        letters.horizontalAdvance(depthValueText(m_chart, {m_top}, 0)));
    }
    int deepest() const { return m_bands.back().last; }
    double xOf(double depth) const { return m_area.left() + (m_area.width() * (depth - 0.5) / deepest()); }
    double yOf(double value) const { return m_area.bottom() - (m_area.height() * value / m_top); }
    QRectF columnOf(int band) const
    {
        return {QPointF{xOf(m_bands.at(band).first - 0.5), m_area.top()},
                QPointF{xOf(m_bands.at(band).last + 0.5), m_area.bottom()}};
    }
    QPointF pointOf(int band, double value) const { return {columnOf(band).center().x(), yOf(value)}; }

    void drawAxes(QPainter& painter) const
    {
        const Values ticks{0., m_top / 2, m_top};
        for (int tick = 0; tick < countOf(ticks); ++tick) {
            const double y = std::round(yOf(ticks[tick].value_or(0)));
            painter.fillRect(QRectF{m_area.left(), y, m_area.width(), 1}, marks::faded(m_ink.line, 120));
            if (tick != 1 || m_area.height() > 2 * m_line) {
                drawLine(painter,
                         {m_frame.left() - 8, y - (m_line / 2), m_area.left() - m_frame.left() + 4, m_line},
                         depthValueText(m_chart, ticks, tick), m_ink.muted, Qt::AlignRight);
            }
        }
        const double room = painter.fontMetrics().horizontalAdvance(QString::number(deepest())) + 10;
        const int step = static_cast<int>(roundStep(deepest() * room / std::max(1., m_area.width())));
        for (int depth = step; depth <= deepest(); depth += step) {
            drawLine(painter, {xOf(depth) - 30, m_area.bottom() + 1, 60, m_line}, QString::number(depth),
                     m_ink.muted, Qt::AlignHCenter);
        }
    }

    void drawIntervals(QPainter& painter) const
    {
        QPolygonF outline;
        for (int band = 0; band < countOf(m_chart.intervals); ++band) {
            outline.prepend(pointOf(band, m_chart.intervals[band].low));
            outline.append(pointOf(band, m_chart.intervals[band].high));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(marks::faded(m_ink.main, 45));
        painter.drawPolygon(outline);
    }

    void drawBars(QPainter& painter) const
    {
        const auto drawAll = [&](const Values& values, double from, double to, const QColor& color) {
            for (int band = 0; band < countOf(values); ++band) {
                const QRectF column = columnOf(band);
                painter.fillRect(
                    QRectF{QPointF{column.left() + (from * column.width()), yOf(values[band].value_or(0))},
                           QPointF{column.left() + (to * column.width()), column.bottom()}},
                    color);
            }
        };
        drawAll(m_chart.values, 0.15, m_chart.others.empty() ? 0.85 : 0.55, m_ink.main);
        drawAll(m_chart.others, 0.6, 0.85, m_ink.baseline);
    }

    void drawSeries(QPainter& painter, const Values& values, const QPen& pen) const
    {
        QPolygonF points;
        for (int band = 0; band < countOf(values); ++band) {
            if (const std::optional<double> value = values[band]) {
                points << pointOf(band, *value);
            }
        }
        painter.setPen(pen);
        painter.drawPolyline(points);
        painter.setPen(QPen{pen.color(), std::min(5., columnOf(0).width() / 3), Qt::SolidLine, Qt::RoundCap});
        painter.drawPoints(points);
    }

    const std::vector<Band>& m_bands;
    const Chart& m_chart;
    ChartInk m_ink;
    QRectF m_frame;
    double m_line;
    double m_top;
    QRectF m_area;
};

DepthCharts::DepthCharts(const QString& id, const QString& title, int rows) : m_rows{rows}
{
    named(this, id, title)->setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight((2 + (5 * rows)) * fontMetrics().height());
}

void DepthCharts::display(Contents wanted)
{
    m_contents = std::move(wanted);
    pointAt(m_pointed < countOf(m_contents.bands) ? m_pointed : std::nullopt);
}

DepthCharts::Values DepthCharts::ofRuns(const std::vector<DepthBand>& bands,
                                        const std::function<double(const BotTally&)>& read)
{
    return transformed(bands, [&read](const DepthBand& band) {
        return band.bot.runs > 0 ? std::optional{read(band.bot)} : std::nullopt;
    });
}

QRectF DepthCharts::frameOf(int chart) const
{
    const QRectF all = QRectF{rect()}.adjusted(cardPadding, fontMetrics().height() + 12, -4, -2);
    const int columns = (countOf(m_contents.charts) + m_rows - 1) / m_rows;
    const int row = chart / columns;
    const QSizeF each{all.width() / columns, all.height() / m_rows};
    return {all.topLeft() + QPointF{(chart % columns) * each.width(), row * each.height()}, each};
}

std::optional<int> DepthCharts::bandAt(QPointF position) const
{
    for (int chart = 0; chart < countOf(m_contents.charts) && !m_contents.bands.empty(); ++chart) {
        if (frameOf(chart).contains(position)) {
            return Plot{*this, chart}.bandAt(position.x());
        }
    }
    return std::nullopt;
}

QString DepthCharts::nameOf(const Band& band) const
{
    return band.first == band.last ? tr("Depth %1").arg(band.first)
                                   : tr("Depths %1–%2").arg(band.first).arg(band.last);
}

void DepthCharts::pointAt(std::optional<int> band)
{
    m_pointed = band;
    QStringList spoken;
    if (band) {
        spoken << nameOf(m_contents.bands.at(*band));
        for (const Chart& chart : m_contents.charts) {
            spoken << chart.title + ' ' + depthValueText(chart, chart.values, *band);
        }
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

void DepthCharts::choosePointed()
{
    if (m_pointed) {
        const Band band = m_contents.bands.at(*m_pointed);
        Q_EMIT depthsChosen(band.first, band.last);
    }
}

void DepthCharts::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(bandAt(event->position()));
}

void DepthCharts::mousePressEvent(QMouseEvent* event)
{
    pointAt(bandAt(event->position()));
    choosePointed();
}

void DepthCharts::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) || m_contents.bands.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int next = m_pointed.value_or(-1) + (event->key() == Qt::Key_Left ? -1 : 1);
    pointAt(std::clamp(next, 0, countOf(m_contents.bands) - 1));
    choosePointed();
}

void DepthCharts::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

void DepthCharts::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    drawCard(painter, *this);
    drawHeading(painter);
    if (m_contents.bands.empty()) {
        painter.setFont(font());
        drawLine(painter, rect(), m_contents.remark, ChartInk{}.muted, Qt::AlignHCenter);
        return;
    }
    painter.setFont(smallFont(font()));
    for (int chart = 0; chart < countOf(m_contents.charts); ++chart) {
        Plot{*this, chart}.draw(painter, m_pointed);
    }
}

void DepthCharts::drawHeading(QPainter& painter) const
{
    const ChartInk ink;
    QRectF line{cardPadding, 7, width() - (2. * cardPadding), static_cast<double>(fontMetrics().height())};
    const auto write = [&](const QString& text, const QColor& color) {
        drawLine(painter, line, text, color);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(text) + 16);
    };
    const auto key = [&](const QString& text, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QLineF{line.left(), line.center().y(), line.left() + 16, line.center().y()});
        line.setLeft(line.left() + 22);
        write(text, ink.muted);
    };
    painter.setFont(strongFont(font()));
    write(m_pointed ? nameOf(m_contents.bands.at(*m_pointed)) : accessibleName(), ink.text);
    painter.setFont(smallFont(font()));
    if (m_contents.bands.empty()) {
        return;
    }
    if (!m_contents.otherName.isEmpty()) {
        key(m_contents.name, {ink.main, 2});
        key(m_contents.otherName, {ink.baseline, 1.5, Qt::DashLine});
    }
    if (const int depths = m_contents.bands.front().last; depths > 1 && !m_pointed) {
        write(tr("In bands of %1 depths").arg(depths), ink.muted);
    }
    write(m_pointed ? m_contents.bands.at(*m_pointed).detail : m_contents.remark, ink.muted);
}

} // namespace mattock
