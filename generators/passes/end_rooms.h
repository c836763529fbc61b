#pragma once

#include "generators/core/draft.h"

// A layout that is not put together from pieces can still choose the room for the start or the exit. It
// leaves a marker there that stands for the whole room, and so moves with it if the layout is inlaid.

namespace mattock {

inline constexpr std::string_view wholeRoomMarker = "whole room";

/// `end` is the start or the exit, and `cell` any of the room's own.
inline void claimRoomFor(const EntityKind& end, Point cell, Draft& draft)
{
    draft.markers.push_back({.kind = end, .at = cell, .type = std::string{wholeRoomMarker}});
}

/// The room that a layout has chosen for the start or the exit, until that is placed.
inline std::optional<RoomIndex> roomFor(const EntityKind& end, const Draft& draft)
{
    if (draft.ends) {
        return end == kinds::start ? draft.ends->first : draft.ends->second;
    }
    for (const Entity& marker : draft.markers) {
        if (marker.kind == end && marker.type == wholeRoomMarker) {
            return draft.level.owners[marker.at];
        }
    }
    return std::nullopt;
}

} // namespace mattock
