#pragma once

#include "generators/core/generator.h"

namespace mattock {

inline constexpr std::string_view frozenRoomsParameter = "locked_rooms";
inline constexpr std::string_view columnsParameter = "columns";
inline constexpr std::string_view rowsParameter = "rows";

/// A table that starts with `columns` and `rows`, for a layout in slots.
template <class Settings>
ParameterTable<Settings> slotTable(std::string_view slots, int most)
{
    return ParameterTable<Settings>{}
        .number(std::string{columnsParameter}, &Settings::columns, 1, most, fmt::format("{} across", slots))
        .scaledAs(Scaling::Side)
        .number(std::string{rowsParameter}, &Settings::rows, 1, most, fmt::format("{} down", slots))
        .scaledAs(Scaling::Side);
}

/// The columns and rows in the completed values of a layout in slots.
Size slotsIn(const FieldValues& values);

/// Rooms are separated by `;`, and each is `COLUMN ROW ROLE ORIENTATION LAYOUT_SEED DECOR_SEED
/// POPULATION_SEED PIECE`. In the name, `%3B` stands for `;` and `%25` for `%`. See frozen_nodes.h for
/// those of a flow.
std::vector<FrozenRoom> parseFrozenRooms(std::string_view text);
std::string textOf(const std::vector<FrozenRoom>& rooms);
std::vector<FrozenRoom> frozenRoomsIn(const FieldValues& values);

Pass frozenRoomsPass();

/// A frozen room, with its piece looked up.
struct FrozenSlot {
    FrozenRoom room;
    Pose pose;
};

/// By column and row.
using FrozenSlots = std::map<Point, FrozenSlot>;

/// The draft's frozen rooms. Throws a `Failure` for a piece that is gone or a slot outside `grid`.
FrozenSlots frozenSlotsOf(const Draft& draft, PieceKind kind, Size grid);

/// The column and row of a room of a level that was laid out in slots.
Point slotOf(const Level& level, const Room& room);

/// The level's `locked_rooms` with this room frozen, or unfrozen if it was frozen.
std::string withFrozenToggled(const Level& level, const Room& room);

} // namespace mattock
