#include "widgets/lab/charts/difficulty_curve.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/round_step.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QKeyEvent>

#include <algorithm>

namespace mattock {

namespace {

double winShareOf(const BotTally& bot)
{
    return bot.winRate().share;
}

} // namespace

DifficultyCurve::DifficultyCurve(LabSession& session) : m_session{session}
{
    named(this, "difficulty_curve", tr("Difficulty by depth"))->setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

int DifficultyCurve::deepest() const
{
    const std::map<int, DepthTally>& depths = m_session.summary().depths();
    return depths.empty() ? 1 : depths.rbegin()->first;
}

QRectF DifficultyCurve::plot() const
{
    const int line = fontMetrics().height();
    const int labels = fontMetrics().horizontalAdvance("100%") + cardPadding + 2;
    return QRectF{rect()}.adjusted(labels, line + 20, -labels, -line - 9);
}

QPointF DifficultyCurve::placeOf(double depth, double share) const
{
    const QRectF area = plot();
    return {area.left() + (area.width() * (depth - 0.5) / deepest()),
            area.bottom() - (area.height() * share)};
}

int DifficultyCurve::depthAt(QPointF position) const
{
    return std::clamp(qCeil((position.x() - plot().left()) * deepest() / plot().width()), 1, deepest());
}

QPolygonF DifficultyCurve::lineOf(const Summary& summary,
                                  const std::function<double(const BotTally&)>& shareOf) const
{
    QPolygonF line;
    for (const auto& [depth, tally] : summary.depths()) {
        if (depth <= deepest()) {
            line << placeOf(depth, shareOf(tally.bot));
        }
    }
    return line;
}

void DifficultyCurve::search(int depth)
{
    m_pointed = std::clamp(depth, 1, deepest());
    m_session.setSearch(QStringLiteral("depth == %1").arg(m_pointed));
}

void DifficultyCurve::mouseMoveEvent(QMouseEvent* event)
{
    m_pointed = depthAt(event->position());
    update();
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event)
{
    search(depthAt(event->position()));
}

void DifficultyCurve::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        search(m_pointed + (event->key() == Qt::Key_Left ? -1 : 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void DifficultyCurve::leaveEvent(QEvent* /*event*/)
{
    m_pointed = 0;
    update();
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    const ChartInk ink;
    const Summary& summary = m_session.summary();
    drawCard(painter, *this);
    drawAxes(painter);
    drawDamage(painter);

    QPolygonF band = lineOf(summary, [](const BotTally& bot) { return bot.winRate().low; });
    std::ranges::reverse(band);
    band << lineOf(summary, [](const BotTally& bot) { return bot.winRate().high; });
    painter.setPen(Qt::NoPen);
    painter.setBrush(marks::faded(ink.main, 45));
    painter.drawPolygon(band);
    painter.setPen(QPen{ink.good, 1.5, Qt::DashLine});
    painter.drawPolyline(lineOf(summary, [](const BotTally& bot) { return bot.perRun(bot.unbeaten); }));
    if (const LiveSweep* baseline = m_session.baseline()) {
        painter.setPen(QPen{ink.baseline, 1.5});
        painter.drawPolyline(lineOf(baseline->summary(), winShareOf));
    }
    const QPolygonF wins = lineOf(summary, winShareOf);
    painter.setPen(QPen{ink.main, 2});
    painter.drawPolyline(wins);
    painter.setPen(QPen{ink.main, std::min(7., plot().width() / deepest() / 2), Qt::SolidLine, Qt::RoundCap});
    painter.drawPoints(wins);
    drawLegend(painter);
}

void DifficultyCurve::drawAxes(QPainter& painter) const
{
    const ChartInk ink;
    const QRectF area = plot();
    const double line = fontMetrics().height();
    painter.setFont(smallFont(font()));
    for (const int percent : {0, 25, 50, 75, 100}) {
        const double y = std::round(placeOf(0, percent / 100.).y());
        painter.fillRect(QRectF{area.left(), y, area.width(), 1}, marks::faded(ink.line, 120));
        drawLine(painter, {0, y - (line / 2), area.left() - 6, line}, QStringLiteral("%1%").arg(percent),
                 ink.muted, Qt::AlignRight);
    }
    const int step = static_cast<int>(roundStep(deepest() * 40 / std::max(1., area.width())));
    for (int depth = step; depth <= deepest(); depth += step) {
        drawLine(painter, {placeOf(depth, 0).x() - 30, area.bottom() + 3, 60, line}, QString::number(depth),
                 ink.muted, Qt::AlignHCenter);
    }
    if (m_pointed > 0) {
        painter.fillRect(QRectF{placeOf(m_pointed - 0.5, 1), placeOf(m_pointed + 0.5, 0)},
                         marks::faded(ink.main, 30));
    }
}

void DifficultyCurve::drawDamage(QPainter& painter) const
{
    const ChartInk ink;
    const std::map<int, DepthTally>& depths = m_session.summary().depths();
    double most = 1;
    for (const auto& [depth, tally] : depths) {
        most = std::max(most, tally.bot.perRun(tally.bot.damage));
    }
    // The bars keep to the lower half, out of the way of the win rate.
    const auto half = static_cast<double>(roundStep(most));
    for (const auto& [depth, tally] : depths) {
        painter.fillRect(QRectF{placeOf(depth - 0.3, tally.bot.perRun(tally.bot.damage) / half / 2),
                                placeOf(depth + 0.3, 0)},
                         ink.rest);
    }
    const double line = fontMetrics().height();
    for (const double share : {0., 0.25, 0.5}) {
        drawLine(painter,
                 {plot().right() + 6, placeOf(0, share).y() - (line / 2), width() - plot().right() - 6, line},
                 numberText(2 * share * half), ink.muted);
    }
}

void DifficultyCurve::drawLegend(QPainter& painter) const
{
    const ChartInk ink;
    QRectF line{cardPadding, 8, width() - (2. * cardPadding), static_cast<double>(fontMetrics().height())};
    const auto write = [&](const QString& text, const QColor& color) {
        drawLine(painter, line, text, color);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(text) + 16);
    };
    painter.setFont(strongFont(font()));
    const std::map<int, DepthTally>& depths = m_session.summary().depths();
    if (const auto pointed = depths.find(m_pointed); pointed != depths.end()) {
        const auto& [presets, bot] = pointed->second;
        write(tr("Depth %1").arg(m_pointed), ink.text);
        painter.setFont(font());
        write(tr("wins %1, unbeaten %2, damage %3, turns %4")
                  .arg(percentText(winShareOf(bot)), percentText(bot.perRun(bot.unbeaten)),
                       numberText(bot.perRun(bot.damage)), numberText(bot.perRun(bot.turns))),
              ink.text);
        write(qt(listed({presets.begin(), presets.end()})), ink.muted);
        return;
    }
    write(accessibleName(), ink.text);
    painter.setFont(smallFont(font()));
    const auto key = [&](const QString& text, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QLineF{line.left(), line.center().y(), line.left() + 16, line.center().y()});
        line.setLeft(line.left() + 22);
        write(text, ink.muted);
    };
    key(tr("Win rate, with its 95% interval"), {ink.main, 2});
    key(tr("No death so far"), {ink.good, 1.5, Qt::DashLine});
    key(tr("Damage"), {ink.rest, 8, Qt::SolidLine, Qt::FlatCap});
    if (m_session.baseline() != nullptr) {
        key(tr("Baseline"), {ink.baseline, 1.5});
    }
}

} // namespace mattock
