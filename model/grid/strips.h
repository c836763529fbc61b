#pragma once

#include "model/grid/grid.h"

namespace mattock {

/// Cells side by side in one row, from `from` up to but not including `to`.
struct Strip {
    int y = 0;
    int from = 0;
    int to = 0;

    int length() const { return to - from; }
    Rect cells() const { return {from, y, length(), 1}; }

    /// Its cells of a grid.
    template <class AnyGrid>
    auto in(AnyGrid& grid) const
    {
        return grid.row(y).subspan(from, length());
    }
};

/// The set cells of a mask as strips that are as long as can be, in reading order. A level has several times
/// fewer strips than cells of floor, so a pass over them is that much quicker.
std::vector<Strip> stripsOf(const Mask& mask);

} // namespace mattock
