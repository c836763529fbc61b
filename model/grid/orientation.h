#pragma once

#include "model/grid/grid.h"
#include "model/grid/side.h"

namespace mattock {

/// One of the 8 flips and transposes. The code is a sum, applied in this order: 4 transposes, 1 flips left
/// to right, 2 flips top to bottom.
struct Orientation {
    static constexpr int count = 8;
    int code = 0;

    constexpr auto operator<=>(const Orientation&) const = default;
    constexpr bool transposes() const { return (code & 4) != 0; }
    constexpr bool flipsX() const { return (code & 1) != 0; }
    constexpr bool flipsY() const { return (code & 2) != 0; }

    constexpr Size apply(Size size) const { return transposes() ? Size{size.height, size.width} : size; }

    /// Where `cell` of a map of `size` ends up.
    constexpr Point apply(Point cell, Size size) const
    {
        const Size result = apply(size);
        const Point moved = transposes() ? Point{cell.y, cell.x} : cell;
        return {flipsX() ? result.width - 1 - moved.x : moved.x,
                flipsY() ? result.height - 1 - moved.y : moved.y};
    }

    constexpr Side apply(Side side) const { return sideOf(apply(stepTo(side), {1, 1})); }

    template <class T>
    Grid<T> apply(const Grid<T>& grid) const
    {
        Grid<T> result{apply(grid.size())};
        for (const Point cell : grid.bounds()) {
            result[apply(cell, grid.size())] = grid[cell];
        }
        return result;
    }

    /// This one, followed by `next`.
    constexpr Orientation then(Orientation next) const
    {
        return {(next.transposes() && flipsX() != flipsY() ? code ^ 3 : code) ^ next.code};
    }

    constexpr Orientation inverse() const
    {
        return transposes() && flipsX() != flipsY() ? Orientation{code ^ 3} : *this;
    }
};

inline constexpr std::array<Orientation, Orientation::count> allOrientations{
    {{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}}};

} // namespace mattock
