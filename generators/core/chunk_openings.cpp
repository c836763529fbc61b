#include "generators/core/chunk_openings.h"

#include <limits>

namespace mattock {

EdgeCells openingsThatMeet(EdgeCells own, EdgeCells facing)
{
    unsigned open = own & facing;
    for (unsigned before = 0; before != open;) {
        before = open;
        open |= ((open << 1U) | (open >> 1U)) & own;
    }
    return static_cast<EdgeCells>(open);
}

ChunkOpenings::ChunkOpenings(const std::vector<Joint>& joints)
    : m_alwaysOpen{std::numeric_limits<EdgeCells>::max()}
{
    for (const Orientation orientation : allOrientations) {
        Sides open;
        for (const Joint painted : joints) {
            const Joint joint = oriented(painted, orientation, chunkSize);
            open.add(joint.side);
            m_edges[indexOf(joint.side)][orientation.code] |= edgeCellOf(joint);
        }
        const unsigned bit = 1U << orientation.code;
        m_openingOnly[open.bits] |= bit;
        for (Sides sides; sides.bits < setsOfSides; ++sides.bits) {
            m_opening[sides.bits] |= open.hasAll(sides) ? bit : 0;
        }
        for (const Side side : allSides) {
            if (open.has(side)) {
                m_alwaysOpen &= edge(orientation, side);
                m_everOpen |= edge(orientation, side);
            }
        }
    }
}

Orientations ChunkOpenings::eachMeeting(Side side, EdgeCells facing) const
{
    Orientations meeting;
    for (const Orientation orientation : allOrientations) {
        meeting[orientation.code] = (edge(orientation, side) & facing) != 0;
    }
    return meeting;
}

EdgeCells ChunkOpenings::openIn(Side side, Orientations among) const
{
    EdgeCells cells = 0;
    for (const Orientation orientation : allOrientations) {
        cells |= among[orientation.code] ? edge(orientation, side) : 0;
    }
    return cells;
}

} // namespace mattock
