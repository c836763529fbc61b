#pragma once

#include "model/project/edits/flow_edits.h"

#include <QPainterPath>

namespace mattock {

/// From the middle of one node to that of another.
struct LinkCurve {
    std::array<QPointF, 4> points;

    QPointF at(double along) const;
    QPainterPath path() const;
    QRectF bounds() const;
};

/// Where a flow's nodes and links lie, in the drawing's own pixels.
class FlowShapes {
public:
    static constexpr QSizeF card{108, 44};

    FlowShapes() = default;
    /// With the `moved` nodes further on by `offset`.
    explicit FlowShapes(const Flow& flow, const std::vector<int>& moved = {}, Point offset = {});

    const std::vector<QRectF>& cards() const { return m_cards; }
    /// Nothing for a link to a node that is not there.
    const std::vector<std::optional<LinkCurve>>& curves() const { return m_curves; }
    /// -1 for a node that is not there.
    std::pair<int, int> endsOf(int link) const { return m_ends[link]; }

    QRectF bounds() const;
    QRectF boundsOf(const FlowParts& parts) const;

    /// The topmost whose card, grown by `margin`, holds the point.
    std::optional<int> nodeAt(QPointF point, double margin = 0) const;
    std::optional<int> linkAt(QPointF point, double margin) const;
    /// The nodes that `area` touches or, if there are none, the links whose middles it holds.
    FlowParts partsIn(const QRectF& area) const;
    /// The node that an arrow key leads to from `origin`.
    std::optional<int> nodeTowards(QPointF origin, Point step) const;

private:
    std::vector<QRectF> m_cards;
    std::vector<std::pair<int, int>> m_ends;
    std::vector<std::optional<LinkCurve>> m_curves;
};

} // namespace mattock
