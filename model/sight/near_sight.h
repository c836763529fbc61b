#pragma once

#include "model/grid/orientation.h"

namespace mattock {

/// Within this radius, an eighth of the view has at most 64 cells, whose diamonds cut it into at most 64
/// wedges.
inline constexpr int nearSightRadius = 11;

/// The cells of `fieldOfView` for a radius from 1 to `nearSightRadius`, found several times more quickly.
///
/// An opaque cell hides the slopes between the two tips of its diamond. The slopes of all tips cut an eighth
/// of the view into wedges, each of which a cell hides either whole or not at all. So what is still in sight
/// is a set of wedges, which fits the bits of one word, and a table made once gives the wedges at each cell's
/// centre and across its diamond. Cells are taken nearest first. A clear one is seen if a wedge at its centre
/// is open. An opaque one is seen if any of its wedges is, and then closes them. That takes no division, and
/// no branch but the one that stops when all are closed.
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
