#include "widgets/campaign/campaign_timeline.h"

#include "widgets/campaign/timeline_painter.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/strings.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace mattock {

CampaignTimeline::CampaignTimeline(CampaignSession& session) : m_session{session}
{
    named(this, "timeline", tr("Timeline"))
        ->setAccessibleDescription(tr("The arrow keys choose a depth, and Enter opens its level."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
    connect(&session, &CampaignSession::changed, this, [this] { update(); });
    connect(&session, &CampaignSession::surveyed, this, [this] { update(); });
    connect(&session, &CampaignSession::placeChosen, this, &CampaignTimeline::keepDepthInView);
}

TimelineLayout::Span CampaignTimeline::span() const
{
    constexpr double fewestDepths = 8;
    const double length = m_session.campaign() != nullptr ? m_session.campaign()->length : 1;
    const double count = std::min(length, std::max(fewestDepths, length / m_zoom));
    return {std::clamp(m_scroll, 0.0, length - count), count};
}

TimelineLayout CampaignTimeline::arrangement() const
{
    const Campaign& campaign = *m_session.campaign();
    const bool isHeld = m_grip && m_grip->lanes.size() == campaign.stages.size();
    return {campaign, isHeld ? m_grip->lanes : TimelineLayout::lanesOf(campaign), rect(), span(),
            static_cast<double>(fontMetrics().height())};
}

void CampaignTimeline::zoomBy(int steps)
{
    zoomAt(steps, m_session.depth() - 0.5);
}

void CampaignTimeline::zoomAt(double steps, double position)
{
    if (m_session.campaign() == nullptr) {
        return;
    }
    const TimelineLayout::Span before = span();
    m_zoom = std::max(1.0, m_session.campaign()->length / before.count * std::pow(1.5, steps));
    m_scroll = position - ((position - before.first) * span().count / before.count);
    update();
}

void CampaignTimeline::keepDepthInView()
{
    if (const auto [first, count] = span(); m_session.place().kind == PlaceKind::Dungeon) {
        m_scroll = std::min(std::max(first, m_session.depth() - count), m_session.depth() - 1.0);
    }
}

void CampaignTimeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_session.campaign() != nullptr) {
        paintTimeline(*this, arrangement(), m_session);
    } else {
        QPainter painter{this};
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("A campaign's stages, levels and difficulty will appear here."));
    }
}

std::optional<CampaignTimeline::Grip> CampaignTimeline::gripAt(QPointF point) const
{
    const TimelineLayout rows = arrangement();
    const Campaign& campaign = *m_session.campaign();
    for (int stage = 0; stage < countOf(rows.bars) && rows.stages.contains(point); ++stage) {
        if (const QRectF bar = rows.bars[stage]; bar.contains(point)) {
            const double edge = std::min(7.0, bar.width() / 3);
            return Grip{.stage = stage,
                        .movesFirst = point.x() < bar.right() - edge,
                        .movesLast = point.x() > bar.left() + edge,
                        .depths = campaign.stages[stage].depths,
                        .position = rows.positionAt(point.x()),
                        .lanes = TimelineLayout::lanesOf(campaign)};
        }
    }
    return std::nullopt;
}

std::optional<Place> CampaignTimeline::placeAt(QPointF point) const
{
    const TimelineLayout rows = arrangement();
    if (rows.village.contains(point)) {
        return villagePlace;
    }
    if (point.x() < rows.axis.left()) {
        return std::nullopt;
    }
    for (int land = 0; land < countOf(rows.lands); ++land) {
        if (rows.lands[land].contains(point)) {
            return Place{PlaceKind::Land, land + 1};
        }
    }
    return Place{PlaceKind::Dungeon, rows.depthAt(point.x())};
}

void CampaignTimeline::mousePressEvent(QMouseEvent* event)
{
    if (m_session.campaign() == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    const auto place = placeAt(event->position());
    const auto grip = gripAt(event->position());
    m_grip = grip;
    m_scrubbing = !grip && place && place->kind == PlaceKind::Dungeon;
    if (place) {
        m_session.show(*place);
    }
    if (grip) {
        m_session.chooseStage(grip->stage);
        Q_EMIT stageClicked();
    } else if (place) {
        Q_EMIT placeClicked();
    }
}

void CampaignTimeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_session.campaign() == nullptr) {
        return;
    }
    if (const auto grip = m_grip) {
        dragStage(*grip, event->position().x());
    } else if (const int depth = arrangement().depthAt(event->position().x());
               m_scrubbing && depth != m_session.depth()) {
        m_session.show({PlaceKind::Dungeon, depth});
    } else {
        const auto over = gripAt(event->position());
        setCursor(over && over->movesFirst != over->movesLast ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void CampaignTimeline::dragStage(const Grip& grip, double x)
{
    const int length = m_session.campaign()->length;
    const int first = grip.depths.min;
    const int last = std::clamp(grip.depths.max.value_or(length), first, std::max(first, length));
    const int wanted = qRound(arrangement().positionAt(x) - grip.position);
    const int back = grip.movesFirst ? 1 - first : first - last;
    const int onward = grip.movesLast ? std::max(0, length - last) : last - first;
    const int shift = std::clamp(wanted, back, onward);
    DepthRange depths = grip.depths;
    depths.min += grip.movesFirst ? shift : 0;
    if (grip.movesLast && shift != 0) {
        depths.max = last + shift;
    }
    m_session.edit(
        tr("Move a stage"),
        [&](Campaign& campaign) {
            if (grip.stage < countOf(campaign.stages)) {
                campaign.stages[grip.stage].depths = depths;
            }
        },
        objectName());
}

void CampaignTimeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_grip.reset();
    m_scrubbing = false;
    m_session.endGesture();
    update();
}

void CampaignTimeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_session.campaign() != nullptr && placeAt(event->position()) == m_session.place()) {
        Q_EMIT openWanted();
    }
}

void CampaignTimeline::wheelEvent(QWheelEvent* event)
{
    const double steps = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    if (m_session.campaign() != nullptr && event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(steps, arrangement().positionAt(event->position().x()));
    } else {
        m_scroll = span().first - (steps * span().count / 8);
        update();
    }
}

void CampaignTimeline::keyPressEvent(QKeyEvent* event)
{
    const int depth = m_session.depth();
    const std::map<int, int> targets{{Qt::Key_Left, depth - 1},
                                     {Qt::Key_Right, depth + 1},
                                     {Qt::Key_PageUp, depth - 10},
                                     {Qt::Key_PageDown, depth + 10},
                                     {Qt::Key_Home, 1},
                                     {Qt::Key_End, std::numeric_limits<int>::max()}};
    if (const auto target = targets.find(event->key()); target != targets.end()) {
        m_session.show({PlaceKind::Dungeon, target->second});
    } else if (isEnterKey(event->key()) && m_session.campaign() != nullptr) {
        Q_EMIT openWanted();
    } else {
        QWidget::keyPressEvent(event);
    }
}

QString CampaignTimeline::describeDepth(int depth) const
{
    const PlannedLevel* planned = m_session.plannedAt(depth);
    if (planned == nullptr) {
        return tr("Depth %1 has no level").arg(depth);
    }
    const Threat& threat = m_session.survey().depths[depth - 1].threat;
    QStringList parts{qt(planned->piece ? planned->piece->name : planned->order.preset.name),
                      qt(planned->terrain),
                      m_session.campaign()->fixedAt(depth) != nullptr ? tr("fixed") : QString{},
                      planned->hasWarp ? tr("warp point") : QString{}};
    parts.removeAll({});
    return tr("Depth %1: %2").arg(depth).arg(parts.join(", ")) + '\n'
           + tr("Monster strength %1 to %2, mean %3")
                 .arg(threat.least)
                 .arg(threat.most)
                 .arg(threat.mean, 0, 'f', 1);
}

bool CampaignTimeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_session.campaign() == nullptr) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto place = placeAt(help->pos());
    const bool isDepth = place && place->kind == PlaceKind::Dungeon;
    QToolTip::showText(help->globalPos(), isDepth ? plainTip(describeDepth(place->number)) : QString{}, this);
    return true;
}

} // namespace mattock
