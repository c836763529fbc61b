#include "generators/layouts/dug/embedding.h"

#include "model/map/joints/outline.h"

namespace mattock {

namespace {

/// A tunnel has no name, and comes from the start.
bool meetsTunnel(const Joint& joint)
{
    return joint.name.empty() && joint.leadsIn();
}

Rect landingOf(const Joint& joint, Point corner)
{
    return joint.mouth().moved(corner + stepTo(joint.side));
}

bool isLanding(const Draft& draft, Point cell)
{
    return draft.isOpen(cell) && draft.tile(cell) != TileId::Door;
}

bool facesFloor(const Draft& draft, const Joint& joint, Point corner)
{
    return std::ranges::any_of(landingOf(joint, corner), [&](Point cell) { return isLanding(draft, cell); });
}

/// One that faces floor, if any does.
Joint pickJoint(const Draft& draft, const std::vector<Joint>& joints, Point corner, Rng& rng)
{
    std::vector<Joint> facing = joints;
    std::erase_if(facing, [&](const Joint& joint) { return !facesFloor(draft, joint, corner); });
    return rng.pick(facing.empty() ? joints : facing);
}

std::vector<Joint> lanesOfDoorPlace(const Joint& place)
{
    std::vector<Joint> lanes;
    lanes.reserve(place.width());
    for (int lane = 0; lane < place.width(); ++lane) {
        lanes.push_back(place.part(place.offset() + lane, 1));
    }
    return lanes;
}

Rect openOutward(Draft& draft, RoomIndex room, Pose pose, const Joint& joint)
{
    const Point corner = draft.level.rooms[room].bounds.corner();
    const Rect landing = landingOf(joint, corner);
    const Rect opened = draft.openJoint(room, pose, joint).united(landing);
    std::ranges::copy(opened, std::back_inserter(draft.ways));
    for (const Point cell : landing) {
        if (!isLanding(draft, cell)) {
            draft.tile(cell) = TileId::Floor;
        }
    }
    if (joint.isDoorPlace) {
        draft.level.map.tiles.fill(joint.mouth().moved(corner), TileId::Door);
    }
    return opened;
}

} // namespace

bool canBeVault(const Joints& joints)
{
    return !joints.areBackToBack && std::ranges::any_of(joints.usable, meetsTunnel)
           && std::ranges::none_of(
               joints.usable, [](const Joint& joint) { return joint.use.required && !joint.name.empty(); });
}

std::vector<Pose> rankedPoses(const Shelf& shelf, const Rng& race, const CapTally& caps)
{
    std::map<std::tuple<bool, std::uint64_t, std::uint64_t>, Pose> ranking;
    for (const Pose pose : posesOf(shelf)) {
        ranking.emplace(
            std::tuple{caps.isAgainst(*pose.prepared), raceTime(race, *pose.prepared), tieBreak(race, pose)},
            pose);
    }
    return transformed(ranking, [](const auto& ranked) { return ranked.second; });
}

Mask groundCoveredBy(Pose pose)
{
    return maskWhere(pose.orientation.apply(outsideOf(pose.prepared->body.tiles)), std::logical_not{});
}

std::vector<Rect> openEntrances(Draft& draft, RoomIndex room, Pose pose, Entrances entrances, Rng& rng)
{
    const Point corner = draft.level.rooms[room].bounds.corner();
    std::vector<Joint> doors = pose.joints();
    std::erase_if(doors, std::not_fn(meetsTunnel));
    std::vector<Rect> opened;
    if (doors.empty()) {
        return opened;
    }
    const Joint entrance = pickJoint(draft, doors, corner, rng);
    // A required door will do for the way in, so that no more are opened than need be.
    const bool hasRequiredEntrance =
        std::ranges::any_of(doors, [](const Joint& door) { return door.use.required; });
    for (const Joint& joint : pose.joints()) {
        if (joint.use.required || (joint == entrance && !hasRequiredEntrance)
            || (entrances == Entrances::All && joint.name.empty() && facesFloor(draft, joint, corner))) {
            opened.push_back(openOutward(
                draft, room, pose,
                joint.isDoorPlace ? pickJoint(draft, lanesOfDoorPlace(joint), corner, rng) : joint));
        }
    }
    return opened;
}

} // namespace mattock
