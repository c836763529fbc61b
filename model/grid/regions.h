#pragma once

#include "model/collections.h"
#include "model/grid/strips.h"

#include <algorithm>

namespace mattock {

/// The 4-connected regions of a mask, numbered in reading order of their first cells.
class Regions {
public:
    static constexpr int none = -1;

    explicit Regions(const Mask& open);

    int count() const { return countOf(m_sizes); }
    /// How many cells each has.
    const std::vector<int>& sizes() const { return m_sizes; }
    /// `none` for a cell that is shut or off the map.
    int at(Point cell) const;

    /// Calls `visit(strip, region)` for all the open cells, in reading order.
    template <class Visit>
    void forEachStrip(Visit visit) const
    {
        for (std::size_t index = 0; index < m_strips.size(); ++index) {
            visit(m_strips[index], m_regionOfStrip[index]);
        }
    }

    /// The cells of each region that `isWanted`.
    template <class IsWanted>
    Mask maskOf(IsWanted isWanted) const
    {
        Mask mask{m_size};
        forEachStrip([&](Strip strip, int region) {
            if (isWanted(region)) {
                fillCells(strip.in(mask), Flag{true});
            }
        });
        return mask;
    }

    /// Each cell's region.
    Grid<int> labels() const;

private:
    Size m_size;
    std::vector<Strip> m_strips;
    std::vector<int> m_regionOfStrip;
    std::vector<int> m_sizes;
};

} // namespace mattock
