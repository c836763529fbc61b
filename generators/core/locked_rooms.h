#pragma once

#include "generators/core/generator.h"

namespace mattock {

inline constexpr std::string_view lockedRoomsParameter = "locked_rooms";

/// A slot that keeps its piece, decor and population while the rest of the level is rerolled.
struct LockedRoom {
    /// Column and row.
    Point slot;
    RoomRole role = RoomRole::Room;
    Orientation orientation;
    /// Those it was locked under; that of pieces does not count. Its layout serves where no new one fits.
    StageSeeds seeds;
    std::string piece;

    bool operator==(const LockedRoom&) const = default;
};

/// Rooms are separated by `;`, and each is `COLUMN ROW ROLE ORIENTATION LAYOUT_SEED DECOR_SEED
/// POPULATION_SEED PIECE`. In the name, `%3B` stands for `;` and `%25` for `%`.
std::vector<LockedRoom> parseLockedRooms(std::string_view text);
std::string textOf(const std::vector<LockedRoom>& rooms);

void allowLockedRooms(Generator& generator);

/// A locked room, with its piece looked up.
struct LockedSlot {
    LockedRoom room;
    Pose pose;
};

/// By column and row.
using LockedSlots = std::map<Point, LockedSlot>;

/// The draft's locked rooms. Throws a `Failure` for a piece that is gone or a slot outside `grid`.
LockedSlots lockedSlotsOf(const Draft& draft, PieceKind kind, Size grid);

/// The column and row of a room of a level that was laid out in slots.
Point slotOf(const Level& level, const Room& room);

/// The level's `locked_rooms` with this room locked, or unlocked if it was locked.
std::string withLockToggled(const Level& level, const Room& room);

} // namespace mattock
