#pragma once

#include "model/grid/grid.h"
#include "model/grid/orientation.h"

namespace mattock {

/// Some cells of any shape, such as a selection.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(Rect block);
    explicit CellSet(const std::vector<Point>& cells);

    bool empty() const { return m_count == 0; }
    int count() const { return m_count; }
    /// The smallest block that holds them.
    Rect bounds() const { return Rect::at(m_corner, m_mask.size()); }
    bool isBlock() const { return m_count == m_mask.size().area(); }
    bool contains(Point cell) const { return m_mask.valueOr(cell - m_corner, false); }
    bool contains(Rect block) const;
    /// In reading order.
    std::vector<Point> cells() const;

    CellSet moved(Point by) const;
    /// Flipped or turned about its middle.
    CellSet oriented(Orientation orientation) const;
    CellSet with(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet within(Rect block) const;

private:
    Point m_corner;
    Mask m_mask;
    int m_count = 0;
};

} // namespace mattock
