#pragma once

#include "generators/flow/layout/room_shape.h"

namespace mattock {

/// Endless ground on which rooms and ways are tried. What is added can be taken off again in any order.
class Plane {
public:
    /// Rooms may share plain walls, and nothing else.
    bool hasSpaceFor(const Footprint& footprint, Point corner) const;
    /// Whether any of the cells has one of those claims.
    bool has(Rect cells, Claim sought) const;
    /// Nothing lies outside it.
    Rect bounds() const { return Rect::at(m_corner, m_cells.size()); }
    Claim at(Point cell) const { return m_cells.valueOr(cell - m_corner, 0); }

    /// The cells of `area` that nothing claims.
    Mask emptyCells(Rect area) const;

    /// `times` is 1 to add, and -1 to take off.
    void add(const Footprint& footprint, Point corner, int times);
    void add(Rect cells, Claim claim, int times);

private:
    void cover(Rect cells);

    Point m_corner;
    Grid<Claim> m_cells;
};

} // namespace mattock
