#pragma once

#include "model/map/level.h"

namespace mattock {

/// A piece that has it is a way between rooms, and not one of them.
inline constexpr std::string_view corridorTag = "corridor";

/// What a dug room, which has no piece to give it tags, is known by. Of those that it has, the first counts
/// for its theme.
enum class DugRoomTag : std::uint8_t { Start, Exit, DeadEnd, Small, Large };
inline constexpr EnumNames<DugRoomTag, 5> dugRoomTagNames{{"start", "exit", "dead-end", "small", "large"}};

/// For each room, the tags that choose its theme and its dressing: its piece's, or those of a dug room.
std::vector<std::vector<std::string>> tagsOfRooms(const Level& level);

} // namespace mattock
