#include "widgets/campaign/timeline_layout.h"

#include <cmath>

namespace mattock {

std::vector<int> TimelineLayout::lanesOf(const Campaign& campaign)
{
    std::vector<int> lanes;
    for (const CampaignStage& stage : campaign.stages) {
        std::vector<int> taken;
        for (std::size_t other = 0; other < lanes.size(); ++other) {
            const DepthRange& depths = campaign.stages[other].depths;
            if (depths.contains(stage.depths.min) || stage.depths.contains(depths.min)) {
                taken.push_back(lanes[other]);
            }
        }
        int lane = 0;
        while (contains(taken, lane)) {
            ++lane;
        }
        lanes.push_back(lane);
    }
    return lanes;
}

TimelineLayout::TimelineLayout(const Campaign& campaign, std::vector<int> lanes, QRectF area, Span span,
                               double line)
    : m_span{span}, m_length{campaign.length}
{
    constexpr double gap = 5;
    const double captionWidth = 4.8 * line;
    const double rowHeight = line + 4;
    area.adjust(captionWidth, 2, -12, 0);
    const auto takeRow = [&area](double height) {
        const QRectF row{area.topLeft(), QSizeF{area.width(), height}};
        area.setTop(row.bottom() + gap);
        return row;
    };
    axis = {area.left(), area.bottom() - rowHeight, area.width(), rowHeight};
    area.setBottom(axis.top());
    if (!campaign.lands.empty() || campaign.village) {
        places = takeRow(rowHeight);
    }
    const int laneCount = lanes.empty() ? 1 : std::ranges::max(lanes) + 1;
    const double laneHeight =
        std::floor(std::clamp((area.height() - rowHeight - (3.2 * line)) / laneCount, 4.0, rowHeight + 2));
    stages = takeRow(laneCount * laneHeight);
    levels = takeRow(line);
    plot = area;

    if (campaign.village) {
        village = {4, places.top(), captionWidth - 10, places.height()};
    }
    for (int first = 1; const Land& land : campaign.lands) {
        lands.push_back(across(places, first, first + land.sites - 1));
        first += land.sites;
    }
    for (const CampaignStage& stage : campaign.stages) {
        const QRectF lane{stages.left(), stages.top() + (lanes.at(bars.size()) * laneHeight), stages.width(),
                          laneHeight - 1};
        bars.push_back(across(lane, stage.depths.min, stage.depths.max.value_or(campaign.length)));
    }
}

QRectF TimelineLayout::across(const QRectF& row, int first, int last) const
{
    return {row.left() + ((first - 1 - m_span.first) * depthWidth()), row.top(),
            std::max(0, last - first + 1) * depthWidth(), row.height()};
}

int TimelineLayout::depthAt(double x) const
{
    return std::clamp(static_cast<int>(std::floor(positionAt(x))) + 1, 1, m_length);
}

} // namespace mattock
