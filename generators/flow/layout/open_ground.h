#pragma once

#include "generators/flow/layout/plane.h"
#include "model/grid/regions.h"

namespace mattock {

/// The empty cells of an area of the plane from which one can get out of that area.
class OpenGround {
public:
    OpenGround(const Plane& plane, Rect area)
        : m_area{area.grown(1)}, m_regions{framed(plane.emptyCells(m_area))}
    {
    }

    bool contains(Point cell) const
    {
        return !m_area.contains(cell) || m_regions.at(cell - m_area.corner()) == 0;
    }

private:
    static Mask framed(Mask cells)
    {
        const auto [width, height] = cells.size();
        for (const Rect edge : {Rect{0, 0, width, 1}, Rect{0, height - 1, width, 1}, Rect{0, 0, 1, height},
                                Rect{width - 1, 0, 1, height}}) {
            cells.fill(edge, true);
        }
        return cells;
    }

    Rect m_area;
    Regions m_regions;
};

} // namespace mattock
