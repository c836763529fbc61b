#include "generators/lists/draft_merging.h"

#include "model/map/map_values.h"

namespace mattock {

namespace {

/// From the cells and rooms of a part to those of the whole.
struct PartShift {
    Point by;
    RoomIndex firstRoom = 0;
    Placement placement = Placement::moving(by);

    RoomIndex operator()(RoomIndex room) const { return room == noRoom ? noRoom : room + firstRoom; }
    PieceCells operator()(const PieceCells& cells) const
    {
        return {cells.room + firstRoom, cells.cells.moved(by)};
    }
};

template <class T>
void moveAllInto(std::vector<T>& whole, std::vector<T>& part, const PartShift& shift)
{
    for (T& item : part) {
        shift.placement.applyTo(whole.emplace_back(std::move(item)));
    }
}

void mergeLevel(Level& level, Level& part, const PartShift& shift)
{
    for (Room& room : part.rooms) {
        room.bounds = room.bounds.moved(shift.by);
        if (room.inside) {
            room.inside = *room.inside + shift.by;
        }
        shift.placement.applyTo(room.fields);
        level.rooms.push_back(std::move(room));
    }
    for (const Link& link : part.links) {
        level.links.push_back({shift(link.from), shift(link.to),
                               transformed(link.cells, [&shift](Point cell) { return cell + shift.by; }),
                               link.piece});
    }
    for (UsedJoint& joint : part.joints) {
        shift.placement.applyTo(joint.fields);
        level.joints.push_back({shift(joint.room), joint.cells.moved(shift.by), joint.name, joint.fields});
    }
    moveAllInto(level.map.entities, part.map.entities, shift);
    moveAllInto(level.map.regions, part.map.regions, shift);
}

void mergeWays(Draft& draft, const Draft& part, Point corner, const Mask& laid)
{
    draft.hasWays = draft.hasWays || (part.hasWays && !draft.isLand);
    for (const Point cell : part.ways) {
        if (part.hasWays && laid[cell]) {
            draft.ways.push_back(cell + corner);
        }
    }
}

void mergePlan(Draft& draft, Draft& part, const PartShift& shift)
{
    // A level of several such layouts starts in the first and ends in the last. A flow keeps both its ends.
    if (part.ends && draft.plan.nodes.empty()) {
        draft.ends = {draft.ends ? draft.ends->first : shift(part.ends->first), shift(part.ends->second)};
    }
    if (part.plan.nodes.empty()) {
        return;
    }
    draft.plan = std::move(part.plan);
    draft.hallwayPieces = part.hallwayPieces;
    draft.linkDoors = transformed(part.linkDoors, [&shift](std::optional<LinkDoor> door) {
        return door ? std::optional{LinkDoor{door->cells.moved(shift.by), door->way}} : std::nullopt;
    });
}

/// An id ends in the number of its piece's room, as `north@3`.
void renumberIds(Level& level, const std::vector<RoomIndex>& numbers)
{
    const auto renumber = [&numbers](std::string& id) {
        const std::size_t at = id.rfind('@');
        const int room = at != std::string::npos ? parseInt(id.substr(at + 1)).value_or(noRoom) : noRoom;
        if (room >= 0 && room < countOf(numbers) && numbers[room] != noRoom) {
            id.replace(at + 1, std::string::npos, std::to_string(numbers[room]));
        }
    };
    const auto inValues = [&renumber](FieldValues& values, const auto&... /*whose*/) {
        forEachAmong<EntityRef>(values, [&renumber](EntityRef& reference) { renumber(reference.id); });
    };
    forEachOwnerIn(level.map, inValues);
    for (Entity& entity : level.map.entities) {
        renumber(entity.id);
    }
    for (Room& room : level.rooms) {
        inValues(room.fields);
    }
    for (UsedJoint& joint : level.joints) {
        inValues(joint.fields);
    }
}

} // namespace

void mergeDraft(Draft& draft, Draft part, Point corner, const Mask& laid)
{
    const PartShift shift{corner, countOf(draft.level.rooms)};
    for (const Point cell : laid.bounds()) {
        if (!laid[cell]) {
            continue;
        }
        const Point place = cell + corner;
        RoomIndex& owner = draft.level.owners[place];
        owner = part.level.owners[cell] != noRoom ? shift(part.level.owners[cell]) : owner;
        draft.level.map.floors[place] = part.level.map.floors[cell];
        draft.reserved[place] = part.reserved[cell];
        draft.doorways[place] = draft.doorways[place] || part.doorways[cell];
    }
    mergeLevel(draft.level, part.level, shift);
    mergeWays(draft, part, corner, laid);
    mergePlan(draft, part, shift);
    moveAllInto(draft.markers, part.markers, shift);
    for (const auto& [room, parent] : part.parents) {
        draft.parents[shift(room)] = shift(parent);
    }
    for (const auto& [room, seeds] : part.frozenSeeds) {
        draft.frozenSeeds[shift(room)] = seeds;
    }
    for (const Rect joint : part.wideJoints) {
        draft.wideJoints.push_back(joint.moved(corner));
    }
    std::ranges::transform(part.requiredJoints, std::back_inserter(draft.requiredJoints), shift);
    std::ranges::transform(part.paintedBarriers, std::back_inserter(draft.paintedBarriers), shift);
    draft.nextKey = part.nextKey;
    draft.sharedKeys = std::move(part.sharedKeys);
}

void dropRooms(Level& level, const std::vector<Flag>& isDropped)
{
    if (!contains(isDropped, true)) {
        return;
    }
    std::vector<RoomIndex> numbers(level.rooms.size(), noRoom);
    std::vector<Room> kept;
    for (std::size_t room = 0; room < numbers.size(); ++room) {
        if (!isDropped[room]) {
            numbers[room] = countOf(kept);
            kept.push_back(std::move(level.rooms[room]));
        }
    }
    level.rooms = std::move(kept);
    renumberIds(level, numbers);
    for (RoomIndex& owner : level.owners.cells()) {
        owner = owner == noRoom ? noRoom : numbers[owner];
    }
    for (Link& link : level.links) {
        link.from = numbers[link.from];
        link.to = numbers[link.to];
    }
    for (UsedJoint& joint : level.joints) {
        joint.room = numbers[joint.room];
    }
    std::erase_if(level.links, [](const Link& link) { return link.from == noRoom || link.to == noRoom; });
    std::erase_if(level.joints, [](const UsedJoint& joint) { return joint.room == noRoom; });
}

} // namespace mattock
