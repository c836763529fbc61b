#include "widgets/paint/tools/grips.h"

#include "widgets/common/controls/look.h"

#include <QPainter>

namespace mattock {
namespace {

double gripReach(const Camera& camera)
{
    return std::min(6., camera.cellSize() / 3);
}

QPointF gripTowards(const QRectF& area, Point step)
{
    return area.center() + QPointF{step.x * area.width() / 2, step.y * area.height() / 2};
}

} // namespace

void drawGrips(QPainter& painter, const Camera& camera, Rect block, const QColor& color)
{
    painter.setPen(QPen{marks::backdrop, 1});
    painter.setBrush(color);
    for (const Point step : eightSteps) {
        painter.drawRect(QRectF{gripTowards(camera.toView(block), step) - QPointF{4, 4}, QSizeF{8, 8}});
    }
}

Sides edgesAt(const Camera& camera, Rect block, QPointF position)
{
    const double reach = gripReach(camera);
    const QPointF at = camera.toView(position);
    const QRectF area = camera.toView(block);
    Sides edges;
    if (area.adjusted(-reach, -reach, reach, reach).contains(at)) {
        const std::array gaps{at.y() - area.top(), area.right() - at.x(), area.bottom() - at.y(),
                              at.x() - area.left()};
        for (const Side side : allSides) {
            if (gaps.at(indexOf(side)) < reach) {
                edges.add(side);
            }
        }
    }
    return edges;
}

Sides gripAt(const Camera& camera, Rect block, QPointF position)
{
    const bool isOnGrip = std::ranges::any_of(eightSteps, [&](Point step) {
        const QPointF gap = gripTowards(camera.toView(block), step) - camera.toView(position);
        return std::max(std::abs(gap.x()), std::abs(gap.y())) < gripReach(camera);
    });
    return isOnGrip ? edgesAt(camera, block, position) : Sides{};
}

Rect pulled(Rect block, Sides edges, QPointF by, Rect map)
{
    const QPoint cells = by.toPoint();
    const int left = std::clamp(block.x + (edges.has(Side::Left) ? cells.x() : 0), 0, block.right() - 1);
    const int top = std::clamp(block.y + (edges.has(Side::Up) ? cells.y() : 0), 0, block.bottom() - 1);
    const int right =
        std::clamp(block.right() + (edges.has(Side::Right) ? cells.x() : 0), block.x + 1, map.width);
    const int bottom =
        std::clamp(block.bottom() + (edges.has(Side::Down) ? cells.y() : 0), block.y + 1, map.height);
    return {left, top, right - left, bottom - top};
}

} // namespace mattock
