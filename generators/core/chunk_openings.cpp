#include "generators/core/chunk_openings.h"

namespace mattock {

namespace {

EdgeCells edgeCellsOf(const std::vector<Joint>& joints, Crossing crossing, int length, JointNames& names)
{
    const bool hasRequired = std::ranges::any_of(
        joints, [crossing](const Joint& joint) { return joint.side == crossing.side && joint.use.required; });
    EdgeCells cells;
    for (const Joint& joint : joints) {
        if (joint.side != crossing.side || !(crossing.leadsIn ? joint.leadsIn() : joint.leadsOut())
            || joint.use.required != hasRequired) {
            continue;
        }
        if (!contains(names, joint.name)) {
            names.push_back(joint.name);
        }
        const auto name = static_cast<int>(std::ranges::find(names, joint.name) - names.begin());
        for (int along = 0; along < joint.width(); ++along) {
            cells.add((name * length) + joint.offset() + along);
        }
    }
    return cells;
}

} // namespace

ChunkOpenings::ChunkOpenings(const TurnedJoints& joints, Size size, JointNames& names)
    : m_edges(allSides.size() * 2 * Orientation::count)
{
    for (const Orientation orientation : allOrientations) {
        const std::vector<Joint>& turnedJoints = joints[orientation.code];
        Sides open;
        Sides required;
        for (const Joint& joint : turnedJoints) {
            open.add(joint.side);
            if (joint.use.required) {
                required.add(joint.side);
            }
        }
        const unsigned bit = 1U << orientation.code;
        m_openingOnly[open.bits] |= bit;
        for (Sides sides; sides.bits < setsOfSides; ++sides.bits) {
            m_opening[sides.bits] |= open.hasAll(sides) && sides.hasAll(required) ? bit : 0;
        }
        for (const Side side : allSides) {
            if (!open.has(side)) {
                continue;
            }
            m_openingOn[indexOf(side)] |= bit;
            for (const Crossing crossing : {Crossing{side, false}, Crossing{side, true}}) {
                addEdge(orientation, crossing,
                        edgeCellsOf(turnedJoints, crossing, std::max(size.width, size.height), names));
            }
        }
    }
}

void ChunkOpenings::addEdge(Orientation orientation, Crossing crossing, EdgeCells cells)
{
    m_alwaysOpen &= cells.first();
    m_everOpen |= cells.first();
    m_isShort = m_isShort && cells.isShort();
    m_edges[placeOf(orientation, crossing)] = std::move(cells);
}

Orientations ChunkOpenings::eachMeeting(Crossing crossing, const EdgeCells& facing) const
{
    Orientations meeting;
    for (const Orientation orientation : allOrientations) {
        meeting[orientation.code] = edge(orientation, crossing).meets(facing);
    }
    return meeting;
}

void ChunkOpenings::addEachOpening(EdgeCells& cells, Crossing crossing, Orientations among) const
{
    for (const Orientation orientation : allOrientations) {
        if (among[orientation.code]) {
            cells.add(edge(orientation, crossing));
        }
    }
}

} // namespace mattock
