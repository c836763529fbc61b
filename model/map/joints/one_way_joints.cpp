#include "model/map/joints/one_way_joints.h"

#include "model/map/passage_walks.h"
#include "model/map/solids.h"

namespace mattock {

namespace {

Mask cellsWithSteps(const Grid<int>& steps)
{
    return maskWhere(steps, [](int count) { return count != unreachable; });
}

bool comesUpTo(const Mask& reached, const Joint& joint)
{
    return std::ranges::any_of(joint.behind(),
                               [&reached](Point cell) { return reached.valueOr(cell, false); });
}

void settleJointWays(std::vector<Joint>& joints, const OpenPiece& open)
{
    const std::vector<Flag> servesAll = transformed(joints, [&](const Joint& joint) -> Flag {
        const Mask reached = open.reachedFrom(transformed(joint.behind(), std::identity{}));
        return open.letsIn(joint)
               && std::ranges::all_of(joints, [&](const Joint& other) { return comesUpTo(reached, other); });
    });
    // Where none serves all, as with two drops into one hall, only the whole level can tell.
    const bool anyServesAll = contains(servesAll, Flag{true});
    for (std::size_t index = 0; index < joints.size(); ++index) {
        Joint& joint = joints[index];
        if (joint.use.way != JointWay::Both) {
            continue;
        }
        if (!open.letsOut(joint)) {
            joint.use.way = JointWay::In;
        } else if (!open.letsIn(joint) || (anyServesAll && !servesAll[index])) {
            joint.use.way = JointWay::Out;
        }
    }
}

void requireOnlyWaysOn(std::vector<Joint>& joints, const OpenPiece& open)
{
    for (const auto& [cell, facing] : open.passages().oneWays()) {
        const Mask reached = open.reachedFrom({cell});
        const auto leadsOn = [&](const Joint& joint) {
            return open.letsOut(joint) && comesUpTo(reached, joint);
        };
        if (!reached.valueOr(cell - stepTo(facing), false) && std::ranges::count_if(joints, leadsOn) == 1) {
            std::ranges::find_if(joints, leadsOn)->use.required = true;
        }
    }
}

} // namespace

OpenPiece::OpenPiece(const Piece& piece, const Joints& joints, const TileSet& tiles)
    : m_open{tiles.walkable(joints.outline)},
      m_passages{passagesAsPlayed(piece.map, tiles)},
      m_reversed{reversedPassages(piece.map, tiles)}
{
    for (const Joint& joint : joints.usable) {
        m_open.fill(joint.cells, true);
    }
    m_open = withoutCertainSolids(std::move(m_open), piece.map.entities);
}

Mask OpenPiece::reachedFrom(const std::vector<Point>& cells) const
{
    return cellsWithSteps(stepsFrom(m_open, cells, m_passages));
}

Mask OpenPiece::leadingTo(const std::vector<Point>& cells) const
{
    return cellsWithSteps(stepsFrom(m_open, cells, m_reversed));
}

bool OpenPiece::hasOneWay(const Joint& joint, Side facing) const
{
    return std::ranges::any_of(joint.cells, [&](Point cell) {
        const auto found = m_passages.oneWays().find(cell);
        return found != m_passages.oneWays().end() && found->second == facing;
    });
}

void heedOneWays(Joints& joints, const Piece& piece, const TileSet& tiles)
{
    if (joints.usable.empty() || !piece.map.find(kinds::oneWay)) {
        return;
    }
    const OpenPiece open{piece, joints, tiles};
    settleJointWays(joints.usable, open);
    // The way on may also be the level's end, or stairs to another piece.
    if (!piece.map.find(kinds::exit)
        && piece.map.count(kinds::linkedStairs) == countOf(open.passages().stairs())) {
        requireOnlyWaysOn(joints.usable, open);
    }
}

} // namespace mattock
