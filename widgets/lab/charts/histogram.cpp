#include "widgets/lab/charts/histogram.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"
#include "widgets/lab/session/search_text.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainterPath>

#include <algorithm>

namespace mattock {

Histogram::Histogram(LabSession& session, const Column& figure)
    : m_session{session},
      m_column{figure},
      m_lowest{named(new QToolButton, "lowest_" + qt(figure.name),
                     tr("Show the levels with the lowest %1").arg(labelFor(figure.title()).toLower()))},
      m_highest{named(new QToolButton, "highest_" + qt(figure.name),
                      tr("Show the levels with the highest %1").arg(labelFor(figure.title()).toLower()))}
{
    named(this, "histogram_" + qt(figure.name), labelFor(figure.title()));
    setToolTip(tr("%1.\nDrag to select levels; with Shift, to narrow the selection.").arg(qt(figure.help)));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(70, 60);
    auto* ends = new QHBoxLayout{this};
    ends->setContentsMargins(4, 0, 4, 3);
    for (QToolButton* button : {m_lowest, m_highest}) {
        button->setProperty("tight", true);
        button->setFont(smallFont(font()));
        button->setToolTip(button->accessibleName());
        button->setCursor(Qt::PointingHandCursor);
        ends->addWidget(button, 0, Qt::AlignBottom | (button == m_lowest ? Qt::AlignLeft : Qt::AlignRight));
        connect(button, &QToolButton::clicked, this,
                [this, button] { Q_EMIT extremeChosen(m_column, button == m_highest); });
    }
}

void Histogram::refresh()
{
    static const Distribution none;
    const Distribution& all = m_session.sweep() != nullptr ? m_session.sweep()->summary()[m_column] : none;
    const Distribution& matching = m_session.searching() ? m_session.matchSummary()[m_column] : all;
    const Distribution& baseline =
        m_session.baseline() != nullptr ? m_session.baseline()->summary()[m_column] : none;
    const Distribution& other = baseline.count() > 0 ? baseline : all;
    const std::int64_t low = std::min(all.lowest().value, other.lowest().value);
    const std::int64_t high = std::max(all.highest().value, other.highest().value);
    m_mean = all.mean();
    m_baselineMean = baseline.count() > 0 ? std::optional{baseline.mean()} : std::nullopt;
    m_lowest->setText("‹ " + numberText(all.lowest().value));
    m_highest->setText(numberText(all.highest().value) + " ›");
    m_lowest->setVisible(low < high);
    m_highest->setVisible(low < high);
    setAccessibleDescription(tr("From %1 to %2, %3 on average")
                                 .arg(all.lowest().value)
                                 .arg(all.highest().value)
                                 .arg(numberText(m_mean)));

    // Bins of an even width, so that a figure that is nearly always even does not look like a comb.
    constexpr int barPixels = 6;
    const std::int64_t most = std::clamp(qRound(plot().width() / barPixels), 8, 60);
    const std::int64_t step = high - low < most ? 1 : 2 * (((high - low) / (2 * most)) + 1);
    m_bins.clear();
    for (std::int64_t from = low; from <= high && all.count() > 0; from += step) {
        const std::int64_t to = std::min(high, from + step - 1);
        const std::uint64_t count = all.countBetween(from, to);
        m_bins.push_back({from, to, count, rateOf(count, all.count()).share,
                          rateOf(matching.countBetween(from, to), all.count()).share,
                          rateOf(baseline.countBetween(from, to), baseline.count()).share});
    }
    update();
}

QRectF Histogram::plot() const
{
    const int line = fontMetrics().height();
    return QRectF{rect()}.adjusted(cardPadding, line + 13, -cardPadding, -line - 9);
}

int Histogram::binAt(QPointF position) const
{
    const double along = (position.x() - plot().left()) / plot().width();
    return std::clamp(qFloor(along * countOf(m_bins)), 0, std::max(0, countOf(m_bins) - 1));
}

void Histogram::search(int from, int to)
{
    if (m_bins.empty()) {
        return;
    }
    m_anchor = std::clamp(from, 0, countOf(m_bins) - 1);
    m_cursor = std::clamp(to, 0, countOf(m_bins) - 1);
    const QString range = rangeSearch(m_column, m_bins[std::min(m_anchor, m_cursor)].low,
                                      m_bins[std::max(m_anchor, m_cursor)].high);
    m_session.setSearch(m_searchBefore + range);
    update();
}

void Histogram::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_dragging = true;
        m_searchBefore =
            event->modifiers().testFlag(Qt::ShiftModifier) ? m_session.searchToNarrow() : QString{};
        search(binAt(event->position()), binAt(event->position()));
    }
}

void Histogram::mouseMoveEvent(QMouseEvent* event)
{
    m_hovered = binAt(event->position());
    if (m_dragging) {
        search(m_anchor, binAt(event->position()));
    }
    update();
}

void Histogram::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragging = false;
    m_searchBefore.clear();
    update();
}

void Histogram::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int next = m_cursor + (event->key() == Qt::Key_Left ? -1 : 1);
    search(event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : next, next);
}

void Histogram::leaveEvent(QEvent* /*event*/)
{
    m_hovered.reset();
    update();
}

void Histogram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    const ChartInk ink;
    drawCard(painter, *this);
    drawHeading(painter);
    painter.setFont(smallFont(font()));
    if (m_bins.size() <= 1) {
        const QString none =
            m_session.summary().failed() > 0 ? tr("Every level failed") : tr("No values yet");
        drawLine(painter, plot(), m_bins.empty() ? none : tr("The same in every level"), ink.muted,
                 Qt::AlignHCenter);
        return;
    }
    drawBins(painter);
    const QRectF foot{QPointF{m_lowest->geometry().right() + 1., plot().bottom() + 2},
                      QPointF{m_highest->x() - 1., height() - 4.}};
    const int hovered = m_hovered.value_or(-1);
    if (hovered >= 0 && hovered < countOf(m_bins)) {
        drawLine(painter, foot, tr("%1 levels").arg(countText(m_bins[hovered].count)), ink.muted,
                 Qt::AlignHCenter);
    } else if (const auto before = m_baselineMean) {
        const double change = std::round(10 * (m_mean - *before)) / 10;
        const QString sign = change > 0 ? "+" : "−";
        drawLine(painter, foot, change == 0 ? tr("same") : sign + numberText(std::abs(change)), ink.baseline,
                 Qt::AlignHCenter);
    }
}

void Histogram::drawHeading(QPainter& painter) const
{
    const ChartInk ink;
    QRectF line{cardPadding, 7, width() - (2. * cardPadding), static_cast<double>(fontMetrics().height())};
    QString value = m_bins.empty() ? QString{} : numberText(m_mean);
    if (const int hovered = m_hovered.value_or(-1); hovered >= 0 && hovered < countOf(m_bins)) {
        const Bin& bin = m_bins[hovered];
        value = bin.low == bin.high ? QString::number(bin.low)
                                    : QStringLiteral("%1–%2").arg(bin.low).arg(bin.high);
    }
    painter.setFont(strongFont(font()));
    drawLine(painter, line, value, ink.text, Qt::AlignRight);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(value) - 6);
    painter.setFont(font());
    drawLine(painter, line, accessibleName(), ink.muted);
}

void Histogram::drawBins(QPainter& painter) const
{
    const ChartInk ink;
    const QRectF area = plot();
    const double across = area.width() / countOf(m_bins);
    double tallest = 0;
    for (const Bin& bin : m_bins) {
        tallest = std::max({tallest, bin.all, bin.baseline});
    }
    // One level in 100,000 must still show: it is the one that the designer came for.
    const auto topOf = [&](double share) {
        return area.bottom() - (share == 0 ? 0 : std::max(2., area.height() * share / tallest));
    };
    QPainterPath baseline{area.bottomLeft()};
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; index < countOf(m_bins); ++index) {
        const Bin& bin = m_bins[index];
        const double left = std::round(area.left() + (index * across));
        const double right = std::round(area.left() + ((index + 1) * across));
        if (m_dragging ? index >= std::min(m_anchor, m_cursor) && index <= std::max(m_anchor, m_cursor)
                       : m_hovered == index) {
            painter.fillRect(QRectF{QPointF{left, area.top()}, QPointF{right, area.bottom()}},
                             marks::faded(ink.main, 36));
        }
        painter.fillRect(QRectF{QPointF{left, topOf(bin.all)}, QPointF{right - 1, area.bottom()}}, ink.rest);
        painter.fillRect(QRectF{QPointF{left, topOf(bin.matching)}, QPointF{right - 1, area.bottom()}},
                         ink.main);
        baseline.lineTo(left, topOf(bin.baseline));
        baseline.lineTo(right, topOf(bin.baseline));
    }
    painter.setPen(ink.line);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    if (m_baselineMean) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(baseline, QPen{ink.baseline, 1.5});
    }
}

} // namespace mattock
