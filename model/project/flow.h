#pragma once

#include "model/collections.h"
#include "model/map/entity.h"

#include <optional>
#include <string>
#include <vector>

namespace mattock {

/// What is dug for a node in the place of a piece.
enum class DugShape : std::uint8_t { Room, Cave };
inline constexpr EnumNames<DugShape, 2> dugShapeNames{{"room", "cave"}};

/// One room of a flow, or what stands for several.
struct FlowNode {
    static constexpr int leastSide = 3;
    static constexpr int mostSide = 100;

    std::string name;
    bool isStart = false;
    bool isExit = false;

    /// Its room is dug if `dig` says so. Else it is the `piece` of that name, or one that passes `tags`.
    /// Where the library has no such room, it is dug all the same.
    std::optional<DugShape> dig;
    std::string piece;
    std::string tags;
    /// The floor of a dug room, in cells. Left out, it varies.
    std::optional<Size> size;

    /// By name: a key opens the links with that `lock`, and a lever those with that `gate`.
    std::vector<std::string> keys;
    std::vector<std::string> levers;
    /// Their places mean nothing.
    std::vector<Entity> entities;
    /// They go over the fields of its piece.
    FieldValues fields;

    /// In percent. What can be reached only through it goes with it.
    int chance = 100;
    /// It stands for a chain of so many rooms.
    int leastRooms = 1;
    int mostRooms = 1;
    /// It stands for one of these flows, entered by that one's start and left by its exit.
    std::vector<std::string> flows;

    /// Where it is drawn. It has no bearing on the level.
    std::optional<Point> at;
    UnknownFields unknown;

    bool operator==(const FlowNode&) const = default;
};

/// One way between two nodes.
struct FlowLink {
    std::string from;
    std::string to;
    /// The name of the key, or of the lever, that opens it.
    std::string lock;
    std::string gate;
    bool isSecret = false;
    /// It leads from `from` to `to` only.
    bool isOneWay = false;
    /// It joins its rooms from afar, and so crosses nothing.
    bool isStairs = false;
    /// It takes only joints of this name.
    std::string joint;
    /// The side by which it leaves `from`. It enters `to` by the opposite one, and `to` lies further that
    /// way.
    std::optional<Side> direction;
    /// In percent.
    int chance = 100;
    UnknownFields unknown;

    bool operator==(const FlowLink&) const = default;

    /// Whether something must stand on a door of it.
    bool needsDoor() const { return !lock.empty() || !gate.empty() || isSecret || isOneWay; }
};

/// A drawn plan of a level. A preset of the generator `flow` names it in its parameter `flow`.
struct Flow {
    std::string name;
    std::vector<FlowNode> nodes;
    std::vector<FlowLink> links;
    UnknownFields unknown;

    bool operator==(const Flow&) const = default;
};

inline constexpr std::string_view flowGenerator = "flow";
inline constexpr std::string_view flowParameter = "flow";

/// A node that stands for several rooms names them after itself: `wing/2`, `loop/key`.
inline constexpr char nodePartSeparator = '/';

/// The node of `flow` that has become the room called `name`; null if there is none.
inline const FlowNode* drawnNodeOf(const Flow& flow, std::string_view name)
{
    const FlowNode* node = findNamed(flow.nodes, name);
    const std::size_t last = name.rfind(nodePartSeparator);
    return node != nullptr || last == std::string_view::npos ? node : drawnNodeOf(flow, name.substr(0, last));
}

} // namespace mattock
