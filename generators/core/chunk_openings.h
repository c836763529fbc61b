#pragma once

#include "model/level/joints.h"

namespace mattock {

/// The open cells along one edge of a chunk: bit N is the cell N from the left, or from the top.
using EdgeCells = std::uint16_t;

/// The bit of a chunk's joint among the cells of its edge.
constexpr EdgeCells edgeCellOf(Joint joint)
{
    return static_cast<EdgeCells>(1U << (stepTo(joint.side).x == 0 ? joint.at.x : joint.at.y));
}

/// The whole openings among `own` that meet some cell of `facing`.
EdgeCells openingsThatMeet(EdgeCells own, EdgeCells facing);

/// A chunk's openings in all its orientations, so that one question matches them all.
class ChunkOpenings {
public:
    ChunkOpenings() = default;
    explicit ChunkOpenings(const std::vector<Joint>& joints);

    EdgeCells edge(Orientation orientation, Side side) const
    {
        return m_edges[indexOf(side)][orientation.code];
    }
    /// Those in which it opens on all of `sides`, and perhaps on more.
    Orientations opening(Sides sides) const { return m_opening[sides.bits]; }
    Orientations openingOnly(Sides sides) const { return m_openingOnly[sides.bits]; }

    /// Those in which an opening on `side` lines up with some cell of `facing`.
    Orientations meeting(Side side, EdgeCells facing) const
    {
        return (m_alwaysOpen & facing) != 0 ? opening({1U << indexOf(side)}) : eachMeeting(side, facing);
    }

    /// `cells`, and whatever any of the orientations opens on `side`.
    EdgeCells joinedWith(EdgeCells cells, Side side, Orientations among) const
    {
        return (m_everOpen & ~cells) == 0 ? cells : cells | openIn(side, among);
    }

private:
    static constexpr std::size_t setsOfSides = 1U << allSides.size();

    Orientations eachMeeting(Side side, EdgeCells facing) const;
    EdgeCells openIn(Side side, Orientations among) const;

    std::array<std::array<EdgeCells, Orientation::count>, allSides.size()> m_edges{};
    std::array<std::uint8_t, setsOfSides> m_opening{};
    std::array<std::uint8_t, setsOfSides> m_openingOnly{};
    /// The cells that every edge with an opening has, and that some edge has. Most libraries keep their
    /// openings in one place, and then these settle every question.
    EdgeCells m_alwaysOpen = 0;
    EdgeCells m_everOpen = 0;
};

} // namespace mattock
