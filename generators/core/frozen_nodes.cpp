#include "generators/core/frozen_nodes.h"

#include <charconv>

namespace mattock {

namespace {

std::string percentEncoded(std::string_view name)
{
    std::string text;
    for (const char letter : name) {
        if (const auto byte = static_cast<unsigned char>(letter);
            byte <= ' ' || letter == '%' || letter == ';') {
            text += fmt::format("%{:02X}", byte);
        } else {
            text += letter;
        }
    }
    return text;
}

/// A `%` that no two digits follow stands for itself.
std::string percentDecoded(std::string_view text)
{
    constexpr int hexadecimal = 16;
    std::string name;
    while (!text.empty()) {
        const std::string_view digits = text.substr(1, 2);
        const char* last = std::to_address(digits.end());
        unsigned byte = 0;
        const bool isEscape =
            text.front() == '%' && digits.size() == 2
            && std::from_chars(std::to_address(digits.begin()), last, byte, hexadecimal).ptr == last;
        name += isEscape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return name;
}

bool isSideOfDugRoom(int side)
{
    return side >= FlowNode::leastSide && side < limits::mapSide;
}

} // namespace

FrozenRoom parseFrozenNode(std::string_view text)
{
    constexpr std::size_t firstSeed = 3;
    constexpr std::size_t sort = firstSeed + allStages.size();
    std::vector<std::string_view> fields = words(text);
    const std::size_t count = fields.size();
    fields.resize(sort + 3);
    const int orientation = parseInt(fields[2]).value_or(-1);
    const Size size{parseInt(fields[sort + 1]).value_or(0), parseInt(fields[sort + 2]).value_or(0)};
    const bool isPiece = fields[sort] == "piece" && count == sort + 2;
    const bool isDug = fields[sort] == "dug" && count == sort + 3 && isSideOfDugRoom(size.width)
                       && isSideOfDugRoom(size.height);
    if ((!isPiece && !isDug) || orientation < 0 || orientation >= Orientation::count) {
        throw Failure{"bad-parameter",
                      fmt::format("cannot read the locked room '{}'; after 'node' it takes a name, an "
                                  "orientation, four seeds, and 'piece' and a name or 'dug' and two sides",
                                  text)};
    }
    FrozenRoom room{.orientation = {orientation},
                    .piece = isPiece ? percentDecoded(fields[sort + 1]) : std::string{},
                    .node = percentDecoded(fields[1]),
                    .dugSize = isDug ? size : Size{}};
    for (std::size_t field = firstSeed; const Stage stage : allStages) {
        room.seeds[stage] = Seed{std::string{fields[field++]}}.value();
    }
    return room;
}

std::string textOfFrozenNode(const FrozenRoom& room)
{
    const Size size = room.dugSize;
    return fmt::format("{} {} {} {} {} {} {} {}", frozenNodeWord, percentEncoded(room.node),
                       room.orientation.code, room.seeds[Stage::Layout], room.seeds[Stage::Pieces],
                       room.seeds[Stage::Decor], room.seeds[Stage::Population],
                       room.piece.empty() ? fmt::format("dug {} {}", size.width, size.height)
                                          : "piece " + percentEncoded(room.piece));
}

FrozenRoom frozenNodeOf(const Room& room, const StageSeeds& seeds)
{
    const Size floor = room.orientation.apply(room.bounds.grown(-1).size());
    return {.orientation = room.orientation,
            .seeds = seeds,
            .piece = room.piece,
            .node = room.node,
            .dugSize = room.piece.empty() ? floor : Size{}};
}

bool standsFor(const FrozenRoom& frozen, const Level& level, const Room& room)
{
    return frozen.node == room.node && (!room.node.empty() || frozen.slot == slotOf(level, room));
}

} // namespace mattock
