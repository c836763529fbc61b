#pragma once

#include "model/grid/orientation.h"

namespace mattock {

/// Within this radius, an eighth of the view has at most 64 cells, whose diamonds cut it into at most 64
/// wedges.
inline constexpr int nearSightRadius = 11;

/// The field of view for a radius from 1 to `nearSightRadius`, which is several times quicker to find: each
/// wedge is a bit, so a cell is tested and casts its shadow without a branch.
class NearView {
public:
    NearView(const Mask& opaque, Point origin, int radius);

    /// Calls `visit(offset)` once for each cell that is seen. The opaque cells beyond the map's edge are
    /// among them.
    template <class Visit>
    void forEachOffset(Visit visit) const
    {
        visit(Point{});
        for (const Orientation eighth : allOrientations) {
            const std::span offsets = offsetsIn(eighth);
            for (std::uint64_t cells = m_seen[eighth.code]; cells != 0; cells &= cells - 1) {
                visit(offsets[std::countr_zero(cells)]);
            }
        }
    }

private:
    static std::span<const Point> offsetsIn(Orientation eighth);
    /// All that lies within the radius must lie on the map.
    void lookRound(const Mask& opaque, Point origin, int radius);

    /// For each eighth, bit N stands for its Nth nearest cell.
    std::array<std::uint64_t, Orientation::count> m_seen{};
};

} // namespace mattock
