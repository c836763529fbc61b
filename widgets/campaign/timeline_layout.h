#pragma once

#include "model/project/campaign.h"

#include <QRectF>

namespace mattock {

/// Where the rows of the timeline lie, and where each depth lies along them.
class TimelineLayout {
public:
    /// The depths in view, where depth N covers N − 1 to N.
    struct Span {
        double first = 0;
        double count = 1;
    };

    /// For each stage, the topmost lane in which it overlaps no other.
    static std::vector<int> lanesOf(const Campaign& campaign);

    /// `line` is the height of a line of text.
    TimelineLayout(const Campaign& campaign, std::vector<int> lanes, QRectF area, Span span, double line);

    /// Empty unless the campaign has lands or a village.
    QRectF places;
    QRectF stages;
    QRectF levels;
    QRectF plot;
    QRectF axis;
    /// Empty unless there is one.
    QRectF village;
    std::vector<QRectF> lands;
    std::vector<QRectF> bars;

    double depthWidth() const { return axis.width() / m_span.count; }
    /// The part of `row` that the depths from `first` to `last` cover.
    QRectF across(const QRectF& row, int first, int last) const;
    /// As in `Span`.
    double positionAt(double x) const { return m_span.first + ((x - axis.left()) / depthWidth()); }
    int depthAt(double x) const;

private:
    Span m_span;
    int m_length;
};

} // namespace mattock
