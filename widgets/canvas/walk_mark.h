#pragma once

#include "model/map/passage_walks.h"
#include "widgets/canvas/marks.h"

namespace mattock {

/// A line along a walk, dotted where it takes linked stairs.
inline void drawWalk(QPainter& painter, const Camera& camera, const Walk& walk, const QColor& color)
{
    for (std::optional<Point> last; const std::span<const Point> leg : legsOf(walk)) {
        if (last) {
            drawRoute(painter, camera, std::array{*last, leg.front()}, color, Qt::DotLine);
        }
        drawRoute(painter, camera, leg, color);
        last = leg.back();
    }
}

} // namespace mattock
