#pragma once

#include "generators/core/edge_cells.h"
#include "model/map/joints/joints.h"

namespace mattock {

/// The names of a library's openings, in the order met.
using JointNames = std::vector<std::string>;

/// A side of a chunk, and whether the route comes in by it or goes out.
struct Crossing {
    Side side = Side::Up;
    bool leadsIn = false;
};

/// A chunk's openings in all its orientations, so that one question matches them all. An edge has a place for
/// each cell under each name, so openings of different names never share one.
class ChunkOpenings {
public:
    using TurnedJoints = std::array<std::vector<Joint>, Orientation::count>;

    ChunkOpenings() = default;
    ChunkOpenings(const TurnedJoints& joints, Size size, JointNames& names);

    /// The openings by which a crossing can be made: on a side that has required ones, only those.
    const EdgeCells& edge(Orientation orientation, Crossing crossing) const
    {
        return m_edges[placeOf(orientation, crossing)];
    }
    /// Those in which it opens on all of `sides`, and perhaps on more where it may stay shut.
    Orientations opening(Sides sides) const { return m_opening[sides.bits]; }
    Orientations openingOnly(Sides sides) const { return m_openingOnly[sides.bits]; }

    /// Those in which an opening for `crossing` lines up with some cell of `facing`.
    Orientations meeting(Crossing crossing, const EdgeCells& facing) const
    {
        return (m_alwaysOpen & facing.first()) != 0 ? Orientations{m_openingOn[indexOf(crossing.side)]}
                                                    : eachMeeting(crossing, facing);
    }

    /// Adds to `cells` whatever any of the orientations opens for `crossing`.
    void addOpenings(EdgeCells& cells, Crossing crossing, Orientations among) const
    {
        if (!m_isShort || (m_everOpen & ~cells.first()) != 0) {
            addEachOpening(cells, crossing, among);
        }
    }

private:
    static constexpr std::size_t setsOfSides = 1U << allSides.size();

    static std::size_t placeOf(Orientation orientation, Crossing crossing)
    {
        return (((indexOf(crossing.side) * 2) + (crossing.leadsIn ? 1 : 0)) * Orientation::count)
               + orientation.code;
    }
    void addEdge(Orientation orientation, Crossing crossing, EdgeCells cells);
    Orientations eachMeeting(Crossing crossing, const EdgeCells& facing) const;
    void addEachOpening(EdgeCells& cells, Crossing crossing, Orientations among) const;

    std::vector<EdgeCells> m_edges;
    std::array<std::uint8_t, setsOfSides> m_opening{};
    std::array<std::uint8_t, setsOfSides> m_openingOnly{};
    std::array<std::uint8_t, allSides.size()> m_openingOn{};
    /// Of the first 64 places, those that every edge with an opening has, and that some edge has. Most
    /// libraries keep their openings in one place, and then these settle every question.
    std::uint64_t m_alwaysOpen = ~std::uint64_t{0};
    std::uint64_t m_everOpen = 0;
    bool m_isShort = true;
};

} // namespace mattock
