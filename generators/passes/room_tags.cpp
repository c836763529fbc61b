#include "generators/passes/room_tags.h"

#include "model/collections.h"

#include <functional>

namespace mattock {

std::vector<std::vector<std::string>> tagsOfRooms(const Level& level)
{
    constexpr int mostFloorOfSmall = 24;
    constexpr int leastFloorOfLarge = 56;
    std::vector<int> ways(level.rooms.size());
    for (const Link& link : level.links) {
        ++ways[link.from];
        ++ways[link.to];
    }
    const auto roomOf = [&level](std::optional<Point> cell) {
        return cell ? level.owners.valueOr(*cell, noRoom) : noRoom;
    };
    const RoomIndex first = roomOf(level.start());
    const RoomIndex last = roomOf(level.exit());
    std::vector<std::vector<std::string>> tags = transformed(level.rooms, std::mem_fn(&Room::tags));
    for (RoomIndex index = 0; index < countOf(level.rooms); ++index) {
        const Room& room = level.rooms[index];
        if (!room.piece.empty() || room.role == RoomRole::Filler) {
            continue;
        }
        const auto floorCells = std::ranges::count_if(room.bounds.grown(-1), [&](Point cell) {
            return level.isOpen(cell) && level.owners.valueOr(cell, index) == index;
        });
        for (const auto& [tag, holds] : {std::pair{DugRoomTag::Start, index == first},
                                         {DugRoomTag::Exit, index == last},
                                         {DugRoomTag::DeadEnd, ways[index] == 1},
                                         {DugRoomTag::Small, floorCells <= mostFloorOfSmall},
                                         {DugRoomTag::Large, floorCells >= leastFloorOfLarge}}) {
            if (holds) {
                tags[index].emplace_back(dugRoomTagNames[tag]);
            }
        }
    }
    return tags;
}

} // namespace mattock
