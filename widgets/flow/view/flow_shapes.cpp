#include "widgets/flow/view/flow_shapes.h"

#include <QLineF>

#include <cmath>
#include <map>

namespace mattock {

namespace {

/// Links between the same two places bow apart by their `lane`, far enough for their labels.
LinkCurve curveBetween(QPointF from, QPointF to, double lane)
{
    const QPointF along = to - from;
    const double length = std::max(1., std::hypot(along.x(), along.y()));
    const QPointF across{-along.y() / length, along.x() / length};
    const QPointF bow = across * lane * (36 + (44 * std::abs(across.x())));
    return {{from, from + (along / 4) + bow, to - (along / 4) + bow, to}};
}

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double share =
        QPointF::dotProduct(point - from, along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF{point, from + (along * std::clamp(share, 0., 1.))}.length();
}

} // namespace

QPointF LinkCurve::at(double along) const
{
    const double rest = 1 - along;
    return (points[0] * rest * rest * rest) + (points[1] * 3 * rest * rest * along)
           + (points[2] * 3 * rest * along * along) + (points[3] * along * along * along);
}

QPainterPath LinkCurve::path() const
{
    QPainterPath line{points[0]};
    line.cubicTo(points[1], points[2], points[3]);
    return line;
}

QRectF LinkCurve::bounds() const
{
    return path().controlPointRect().adjusted(-1, -1, 1, 1);
}

FlowShapes::FlowShapes(const Flow& flow, const std::vector<int>& moved, Point offset)
    : m_ends{endsOfLinks(flow)}
{
    m_cards = transformed(flow.nodes, [](const FlowNode& node) {
        const Point at = node.at.value_or(Point{});
        return QRectF{QPointF(at.x - (card.width() / 2), at.y - (card.height() / 2)), card};
    });
    for (const int node : moved) {
        m_cards[node].translate(offset.x, offset.y);
    }
    std::map<std::pair<int, int>, std::vector<int>> bundles;
    for (int link = 0; const auto& [from, to] : m_ends) {
        bundles[std::minmax(from, to)].push_back(link++);
    }
    m_curves.resize(m_ends.size());
    for (const auto& [pair, links] : bundles) {
        for (int index = 0; pair.first >= 0 && index < countOf(links); ++index) {
            const auto [from, to] = m_ends[links[index]];
            const QPointF start = m_cards[from].center();
            const double lane = index - ((countOf(links) - 1) / 2.);
            const double rise = -80. - (30 * index);
            m_curves[links[index]] =
                from == to ? LinkCurve{{start, start + QPointF{-70, rise}, start + QPointF{70, rise}, start}}
                           : curveBetween(start, m_cards[to].center(), from < to ? lane : -lane);
        }
    }
}

QRectF FlowShapes::bounds() const
{
    QRectF all;
    for (const QRectF& box : m_cards) {
        all |= box;
    }
    return all;
}

QRectF FlowShapes::boundsOf(const FlowParts& parts) const
{
    QRectF all;
    for (const int node : parts.nodes) {
        all |= m_cards[node];
    }
    for (const int link : parts.links) {
        if (const std::optional<LinkCurve>& curve = m_curves[link]; curve) {
            all |= curve->bounds();
        }
    }
    return all;
}

std::optional<int> FlowShapes::nodeAt(QPointF point, double margin) const
{
    for (int node = countOf(m_cards) - 1; node >= 0; --node) {
        if (m_cards[node].adjusted(-margin, -margin, margin, margin).contains(point)) {
            return node;
        }
    }
    return std::nullopt;
}

std::optional<int> FlowShapes::linkAt(QPointF point, double margin) const
{
    constexpr int segments = 12;
    // Its label counts too.
    constexpr double labelReach = 14;
    const double reach = margin + labelReach;
    std::optional<int> found;
    double nearest = margin;
    for (int link = 0; link < countOf(m_curves); ++link) {
        const std::optional<LinkCurve>& curve = m_curves[link];
        if (!curve || !curve->bounds().adjusted(-reach, -reach, reach, reach).contains(point)) {
            continue;
        }
        double distance = std::max(margin / 2, QLineF{point, curve->at(0.5)}.length() - labelReach + margin);
        for (int segment = 0; segment < segments; ++segment) {
            distance = std::min(distance, distanceToSegment(point, curve->at(1. * segment / segments),
                                                            curve->at((segment + 1.) / segments)));
        }
        if (distance < nearest) {
            nearest = distance;
            found = link;
        }
    }
    return found;
}

FlowParts FlowShapes::partsIn(const QRectF& area) const
{
    FlowParts parts;
    for (int node = 0; node < countOf(m_cards); ++node) {
        if (area.intersects(m_cards[node])) {
            parts.nodes.push_back(node);
        }
    }
    for (int link = 0; parts.nodes.empty() && link < countOf(m_curves); ++link) {
        if (const std::optional<LinkCurve>& curve = m_curves[link]; curve && area.contains(curve->at(0.5))) {
            parts.links.push_back(link);
        }
    }
    return parts;
}

std::optional<int> FlowShapes::nodeTowards(QPointF origin, Point step) const
{
    std::optional<int> found;
    double nearest = 0;
    for (int node = 0; node < countOf(m_cards); ++node) {
        const QPointF offset = m_cards[node].center() - origin;
        const double ahead = (offset.x() * step.x) + (offset.y() * step.y);
        const double distance = ahead + (3 * std::abs((offset.x() * step.y) + (offset.y() * step.x)));
        if (ahead > 1 && (!found || distance < nearest)) {
            found = node;
            nearest = distance;
        }
    }
    return found;
}

} // namespace mattock
