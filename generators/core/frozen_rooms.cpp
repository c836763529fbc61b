#include "generators/core/frozen_rooms.h"

#include "generators/core/frozen_nodes.h"

namespace mattock {

namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

FrozenRoom parseRoom(std::string_view text)
{
    constexpr std::size_t fieldsBeforeName = 7;
    std::vector<std::string_view> fields = words(text);
    if (fields.front() == frozenNodeWord) {
        return parseFrozenNode(text);
    }
    const bool whole = fields.size() > fieldsBeforeName;
    fields.resize(fieldsBeforeName + 1);
    const auto column = parseInt(fields[0]);
    const auto row = parseInt(fields[1]);
    const auto role = roomRoleNames.find(fields[2]);
    const int orientation = parseInt(fields[3]).value_or(-1);
    if (!whole || !column || !row || !role || orientation < 0 || orientation >= Orientation::count) {
        throw Failure{
            "bad-parameter",
            fmt::format("cannot read the locked room '{}'; it takes a column, row, role, orientation, "
                        "layout seed, decor seed, population seed and piece",
                        text)};
    }
    FrozenRoom room{.slot = {*column, *row}, .role = *role, .orientation = {orientation}};
    room.seeds[Stage::Layout] = Seed{std::string{fields[4]}}.value();
    room.seeds[Stage::Decor] = Seed{std::string{fields[5]}}.value();
    room.seeds[Stage::Population] = Seed{std::string{fields[6]}}.value();
    const std::string name{text.substr(fields[fieldsBeforeName].data() - text.data())};
    room.piece = replaced(replaced(name, "%3B", ";"), "%25", "%");
    return room;
}

} // namespace

std::vector<FrozenRoom> parseFrozenRooms(std::string_view text)
{
    std::vector<FrozenRoom> rooms;
    for (const std::string_view part : split(text, ';')) {
        if (!trimmed(part).empty()) {
            rooms.push_back(parseRoom(trimmed(part)));
        }
    }
    return rooms;
}

std::string textOf(const std::vector<FrozenRoom>& rooms)
{
    std::string text;
    for (const FrozenRoom& room : rooms) {
        text += text.empty() ? "" : "; ";
        if (!room.node.empty()) {
            text += textOfFrozenNode(room);
            continue;
        }
        text += fmt::format("{} {} {} {} {} {} {} {}", room.slot.x, room.slot.y, roomRoleNames[room.role],
                            room.orientation.code, room.seeds[Stage::Layout], room.seeds[Stage::Decor],
                            room.seeds[Stage::Population],
                            replaced(replaced(room.piece, "%", "%25"), ";", "%3B"));
    }
    return text;
}

std::vector<FrozenRoom> frozenRoomsIn(const FieldValues& values)
{
    return parseFrozenRooms(textIn(values, frozenRoomsParameter));
}

Pass frozenRoomsPass()
{
    return {
        .parameters = {textParameter(ParameterGroup::Rerolls, frozenRoomsParameter,
                                     "Rooms that keep their piece, decor and population through rerolls")},
        .addToBrief = [](Brief& brief, const FieldValues& values) {
            brief.frozenRooms = frozenRoomsIn(values);
        }};
}

FrozenSlots frozenSlotsOf(const Draft& draft, PieceKind kind, Size grid)
{
    FrozenSlots slots;
    const std::vector<PreparedPiece>& pieces = draft.prepared.pieces();
    for (const FrozenRoom& room : draft.brief.frozenRooms) {
        if (!room.node.empty()) {
            throw Failure{
                "bad-parameter",
                fmt::format("the node '{}' is locked, but only a flow has nodes; unlock it", room.node)};
        }
        const auto prepared = std::ranges::find_if(pieces, [&](const PreparedPiece& each) {
            return each.piece->name == room.piece && each.piece->kind == kind;
        });
        if (prepared == pieces.end()) {
            throw Failure{"missing-piece",
                          fmt::format("a locked room holds '{}', but the library has no such {}; unlock it",
                                      room.piece, pieceKindNames[kind])};
        }
        if (const std::optional<Problem>& fault = prepared->fault; fault) {
            throw Failure{*fault};
        }
        if (!Rect::at({}, grid).contains(room.slot)) {
            throw Failure{"bad-parameter",
                          fmt::format("the locked room at slot {},{} lies outside the level; unlock it",
                                      room.slot.x, room.slot.y)};
        }
        slots[room.slot] = {room, {&*prepared, room.orientation}};
    }
    return slots;
}

Size slotsIn(const FieldValues& values)
{
    return {std::get<int>(values.at(std::string{columnsParameter})),
            std::get<int>(values.at(std::string{rowsParameter}))};
}

Point slotOf(const Level& level, const Room& room)
{
    const Size slots = slotsIn(level.origin.value_or(Origin{}).values());
    const Point centre = room.bounds.centre();
    return {centre.x * slots.width / level.map.size().width,
            centre.y * slots.height / level.map.size().height};
}

std::string withFrozenToggled(const Level& level, const Room& room)
{
    const Origin origin = level.origin.value_or(Origin{});
    std::vector<FrozenRoom> rooms = frozenRoomsIn(origin.values());
    if (std::erase_if(rooms, [&](const FrozenRoom& frozen) { return standsFor(frozen, level, room); }) == 0) {
        const StageSeeds seeds = stageSeedsOf(origin.seed, origin.parameters);
        rooms.push_back(room.node.empty()
                            ? FrozenRoom{slotOf(level, room), room.role, room.orientation, seeds, room.piece}
                            : frozenNodeOf(room, seeds));
    }
    return textOf(rooms);
}

} // namespace mattock
