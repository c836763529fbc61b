#include "generators/core/joint_widths.h"

namespace mattock {

JointWidths::JointWidths(const std::vector<JointedPiece>& rooms)
{
    for (const JointedPiece& room : rooms) {
        for (const Joint& joint : room.joints->usable) {
            if (joint.isDoorPlace) {
                m_longestDoorPlaces[joint.name] = std::max(longestDoorPlace(joint.name), joint.width());
            } else {
                add(room, joint);
            }
        }
    }
    for (Sort& sort : m_sorts) {
        sort.partnerWidth = partnerOf(sort);
    }
}

void JointWidths::add(const JointedPiece& room, const Joint& joint)
{
    const auto isOwn = [&joint](const Sort& sort) {
        return sort.width == joint.width() && sort.name == joint.name;
    };
    const auto known = std::ranges::find_if(m_sorts, isOwn);
    Sort& sort =
        known != m_sorts.end() ? *known : m_sorts.emplace_back(Sort{joint.name, joint.width(), room.piece});
    const std::vector<Joint>& joints = room.joints->usable;
    sort.isShared = sort.isShared || sort.firstPiece != room.piece;
    sort.leadsOn = sort.leadsOn || joints.size() > 1;
    sort.leadsToOtherSort =
        sort.leadsToOtherSort || std::ranges::any_of(joints, [&joint](const Joint& other) {
            return other.isDoorPlace || other.width() != joint.width() || other.name != joint.name;
        });
    for (const Orientation orientation : allOrientations) {
        if (sort.sides.count() < countOf(allSides) && room.piece->allows(orientation)) {
            sort.sides.add(orientation.apply(joint.side));
        }
    }
}

int JointWidths::longestDoorPlace(const std::string& name) const
{
    const auto found = m_longestDoorPlaces.find(name);
    return found == m_longestDoorPlaces.end() ? 0 : found->second;
}

bool JointWidths::standsAlone(const Sort& sort) const
{
    const bool canFace = std::ranges::any_of(
        allSides, [&sort](Side side) { return sort.sides.has(side) && sort.sides.has(opposite(side)); });
    return sort.width <= longestDoorPlace(sort.name)
           || (canFace && sort.leadsOn && (sort.isShared || sort.leadsToOtherSort));
}

int JointWidths::partnerOf(const Sort& sort) const
{
    if (standsAlone(sort)) {
        return sort.width;
    }
    int narrower = longestDoorPlace(sort.name);
    int wider = 0;
    const Sort* fallback = &sort;
    for (const Sort& other : m_sorts) {
        if (other.name != sort.name) {
            continue;
        }
        if (std::pair{!other.leadsOn, other.width} < std::pair{!fallback->leadsOn, fallback->width}) {
            fallback = &other;
        }
        if (standsAlone(other) && other.width < sort.width) {
            narrower = std::max(narrower, other.width);
        } else if (standsAlone(other) && (wider == 0 || other.width < wider)) {
            wider = other.width;
        }
    }
    if (narrower > 0) {
        return narrower;
    }
    // Where no sort of the name stands alone, they all join the narrowest that leads on.
    return wider > 0 ? wider : fallback->width;
}

int JointWidths::partnerWidth(const Joint& joint) const
{
    const auto sort = std::ranges::find_if(m_sorts, [&joint](const Sort& each) {
        return each.width == joint.width() && each.name == joint.name;
    });
    return joint.isDoorPlace || sort == m_sorts.end() ? joint.width() : sort->partnerWidth;
}

int JointWidths::meeting(const Joint& one, const Joint& other) const
{
    if (one.name != other.name) {
        return 0;
    }
    if (one.isDoorPlace && other.isDoorPlace) {
        return 1;
    }
    if (one.isDoorPlace || other.isDoorPlace) {
        const Joint& door = one.isDoorPlace ? other : one;
        const int width = std::min(door.width(), partnerWidth(door));
        return width <= (one.isDoorPlace ? one : other).width() ? width : 0;
    }
    const bool areJoined = one.width() == other.width() || partnerWidth(one) == partnerWidth(other);
    return areJoined ? std::min(one.width(), other.width()) : 0;
}

} // namespace mattock
