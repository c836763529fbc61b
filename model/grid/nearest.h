#pragma once

#include "model/grid/geometry.h"

#include <optional>

namespace mattock {

/// The cell nearest `wanted` that `suits`, ring by ring.
template <class Suits>
std::optional<Point> nearestCell(Rect bounds, Point wanted, int range, Suits suits)
{
    for (int ring = 0; ring <= range; ring = std::max(1, ring * 2)) {
        std::optional<Point> best;
        for (const Point cell : Rect::at(wanted).grown(ring).intersected(bounds)) {
            if (suits(cell) && (!best || squaredLength(cell - wanted) < squaredLength(*best - wanted))) {
                best = cell;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

} // namespace mattock
