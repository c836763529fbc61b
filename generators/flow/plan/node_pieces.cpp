#include "generators/flow/plan/node_pieces.h"

#include "generators/passes/room_tags.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// A door place takes a door on every other cell at most.
template <class Counts>
int doorsWhere(const std::vector<Joint>& joints, const Counts& counts)
{
    int doors = 0;
    for (const Joint& joint : joints) {
        const int own = joint.isDoorPlace ? (joint.width() + 1) / 2 : 1;
        doors += counts(joint) ? own : 0;
    }
    return doors;
}

int allDoorsOf(const PreparedPiece& room)
{
    return doorsIn(room.joints.usable);
}

bool asksForTag(std::string_view filter, std::string_view tag)
{
    return std::ranges::any_of(split(filter, ','),
                               [tag](std::string_view part) { return trimmed(part) == tag; });
}

/// Whether a room can be turned so that it has a door on each side as often as `wanted` says.
bool canFace(const PreparedPiece& room, const std::array<int, allSides.size()>& wanted)
{
    return std::ranges::any_of(allOrientations, [&](Orientation orientation) {
        return room.piece->allows(orientation) && std::ranges::all_of(allSides, [&](Side side) {
                   return doorsWhere(room.turnedJoints.at(orientation.code),
                                     [side](const Joint& joint) { return joint.side == side; })
                          >= wanted.at(indexOf(side));
               });
    });
}

} // namespace

int doorsIn(const std::vector<Joint>& joints)
{
    return doorsWhere(joints, [](const Joint& /*joint*/) { return true; });
}

std::optional<int> wellNodeOf(const FlowLink& link, FlowGraph::Ends ends)
{
    if (!link.isStairs || !link.needsDoor()) {
        return std::nullopt;
    }
    return link.isOneWay ? ends.to : ends.from;
}

std::vector<int> jointedLinksAt(const Flow& plan, const FlowGraph& graph, int node)
{
    std::vector<int> links = graph.linksAt(node);
    std::erase_if(links, [&](int link) {
        return plan.links[link].isStairs && wellNodeOf(plan.links[link], graph.ends(link)) != node;
    });
    return links;
}

Shelf roomsFor(const Flow& plan, int node, const PreparedProject& prepared, int depth,
               std::string_view presetTags)
{
    const FlowNode& own = plan.nodes[node];
    if (own.dig) {
        return {};
    }
    const std::string_view tags = own.tags.empty() ? presetTags : std::string_view{own.tags};
    const bool takesCorridors = asksForTag(own.tags, corridorTag);
    Shelf rooms;
    for (const PreparedPiece& room : prepared.pieces()) {
        const Piece& piece = *room.piece;
        const auto isAskedFor = [&] {
            return canBeDrawn(piece, depth, tags) && !room.joints.areBackToBack
                   && (takesCorridors || !piece.hasTag(corridorTag));
        };
        if (piece.kind == PieceKind::Room && (own.piece.empty() ? isAskedFor() : piece.name == own.piece)) {
            rooms.push_back(&room);
        }
    }
    if (rooms.empty() && !own.piece.empty()) {
        throw Failure{problemAt(
            plan, own, "missing-piece",
            fmt::format("the library has no room named '{}'; paint it, or choose another", own.piece))};
    }
    if (!own.tags.empty()) {
        narrowShelf(rooms,
                    [presetTags](const PreparedPiece& room) { return passesTags(*room.piece, presetTags); });
    }
    for (const PreparedPiece* room : rooms) {
        if (const std::optional<Problem>& fault = room->fault; fault) {
            throw Failure{*fault};
        }
    }
    return rooms;
}

Shelf withJointsFor(Shelf rooms, const Flow& plan, const FlowGraph& graph, int node)
{
    if (rooms.empty()) {
        return rooms;
    }
    const std::vector<int> links = jointedLinksAt(plan, graph, node);
    const int count = countOf(links);
    const auto fail = [&](const std::string& message) {
        throw Failure{problemAt(plan, plan.nodes[node], "too-few-joints", message + ", or have it dug")};
    };
    if (!narrowShelf(rooms, [count](const PreparedPiece& room) { return allDoorsOf(room) >= count; })) {
        const int most = allDoorsOf(**std::ranges::max_element(
            rooms, {}, [](const PreparedPiece* room) { return allDoorsOf(*room); }));
        fail(fmt::format("it has {}, but none of its pieces has more than {}; paint a room with more",
                         counted(count, "link"), counted(most, "joint")));
    }
    if (!narrowShelf(rooms, [count](const PreparedPiece& room) { return room.doors.required <= count; })) {
        fail(fmt::format(
            "it has {}, but each of its pieces has more joints that must be used; give it more links",
            counted(count, "link")));
    }
    std::map<std::string_view, int> named;
    std::array<int, allSides.size()> sides{};
    for (const int link : links) {
        const FlowLink& own = plan.links[link];
        if (!own.joint.empty()) {
            ++named[own.joint];
        }
        if (own.direction && !own.isStairs) {
            ++sides.at(indexOf(graph.ends(link).from == node ? *own.direction : opposite(*own.direction)));
        }
    }
    for (const auto& wanted : named) {
        const auto isNamed = [&wanted](const Joint& joint) { return joint.name == wanted.first; };
        if (!narrowShelf(rooms, [&](const PreparedPiece& room) {
                return doorsWhere(room.joints.usable, isNamed) >= wanted.second;
            })) {
            fail(fmt::format(
                "its links need {} named '{}', and none of its pieces has that; paint a room that has",
                counted(wanted.second, "joint"), wanted.first));
        }
    }
    if (sides != decltype(sides){}
        && !narrowShelf(rooms, [&sides](const PreparedPiece& room) { return canFace(room, sides); })) {
        fail("none of its pieces has joints on the sides that its links are bound to; free a link's "
             "direction");
    }
    return rooms;
}

Problem shortWallsAt(const Flow& plan, int node, int doors)
{
    return problemAt(plan, plan.nodes[node], "too-few-joints",
                     fmt::format("its walls are too short for {}; make it larger", counted(doors, "door")));
}

} // namespace mattock
