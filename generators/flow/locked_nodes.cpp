#include "generators/flow/locked_nodes.h"

#include "generators/core/frozen_nodes.h"
#include "generators/core/room_dice.h"
#include "generators/flow/plan/flow_use.h"
#include "model/project/edits/document_edits.h"

#include <set>

namespace mattock {

namespace {

/// Traces the name of a room, such as `wing/2/key`, back through chains and inner flows to the drawn nodes.
class RoomNameTracer {
public:
    explicit RoomNameTracer(const Project& project, NodeRename rename = {})
        : m_project{project}, m_rename{std::move(rename)}
    {
    }

    /// What the room is called after the rename: nothing if the flow has no such room, and more than one name
    /// where inner flows have namesakes of which only one is renamed.
    const std::set<std::string>& namesOfRoom(const Flow& flow, std::string_view room)
    {
        const auto [known, isNew] = m_known.try_emplace({&flow, std::string{room}});
        for (const FlowNode& node : isNew ? std::span{flow.nodes} : std::span<const FlowNode>{}) {
            const bool isRenamed =
                flow.name == m_rename.flow && (node.name == m_rename.from || node.name == m_rename.to);
            if (const std::string& name = isRenamed ? m_rename.from : node.name; room.starts_with(name)) {
                addNames(node, isRenamed ? m_rename.to : name, room.substr(name.size()), known->second);
            }
        }
        return known->second;
    }

private:
    void addNames(const FlowNode& node, std::string head, std::string_view rest, std::set<std::string>& names)
    {
        if (node.mostRooms > 1) {
            const std::string_view part = rest.substr(0, rest.find(nodePartSeparator, 1));
            const int place = part.starts_with(nodePartSeparator) ? parseInt(part.substr(1)).value_or(0) : 0;
            if (place < 1 || place > node.mostRooms) {
                return;
            }
            head += part;
            rest.remove_prefix(part.size());
        }
        if (node.flows.empty() && rest.empty()) {
            names.insert(head);
        }
        head += nodePartSeparator;
        for (const std::string& name : node.flows) {
            if (const Flow* inner = m_project.find<Flow>(name);
                inner != nullptr && rest.starts_with(nodePartSeparator)) {
                for (const std::string& tail : namesOfRoom(*inner, rest.substr(1))) {
                    names.insert(head + tail);
                }
            }
        }
    }

    const Project& m_project;
    NodeRename m_rename;
    std::map<std::pair<const Flow*, std::string>, std::set<std::string>> m_known;
};

std::vector<FrozenRoom> withNodeRenamed(const std::vector<FrozenRoom>& rooms, const Flow& flow,
                                        RoomNameTracer tracer)
{
    std::vector<FrozenRoom> renamed;
    for (const FrozenRoom& room : rooms) {
        const std::set<std::string>& names = tracer.namesOfRoom(flow, room.node);
        if (names.empty()) {
            renamed.push_back(room);
        }
        for (const std::string& name : names) {
            FrozenRoom& copy = renamed.emplace_back(room);
            copy.node = name;
            // Its dice go by its name, so it needs other seeds to keep them.
            copy.seeds = seedsOfNode(seedsOfNode(room.seeds, room.node), name);
        }
    }
    return renamed;
}

} // namespace

void requireFrozenNodesExist(const std::vector<FrozenRoom>& rooms, const Flow& flow, const Project& project)
{
    RoomNameTracer tracer{project};
    for (const FrozenRoom& room : rooms) {
        if (room.node.empty()) {
            throw Failure{
                "bad-parameter",
                fmt::format("a room is locked at slot {},{}, but a flow has nodes and no slots; unlock it",
                            room.slot.x, room.slot.y)};
        }
        if (tracer.namesOfRoom(flow, room.node).empty()) {
            throw Failure{
                "missing-node",
                fmt::format("the room '{}' is locked, but the flow '{}' has no such node; unlock it",
                            room.node, flow.name)};
        }
        if (const PiecePtr piece = project.findPiece(room.piece);
            !room.piece.empty() && (!piece || piece->kind != PieceKind::Room)) {
            throw Failure{
                "missing-piece",
                fmt::format("the locked room '{}' holds '{}', but the library has no such room; unlock it",
                            room.node, room.piece)};
        }
    }
}

bool comesByItself(const FrozenRoom& room, const Draft& draft)
{
    // The level in which it was frozen may itself have taken a few.
    constexpr int attempts = 5;
    bool hasItsPieces = false;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        hasItsPieces =
            hasItsPieces || seedOnAttempt(room.seeds[Stage::Pieces], attempt) == draft.seeds[Stage::Pieces];
    }
    return hasItsPieces && room.seeds[Stage::Layout] == draft.seeds[Stage::Layout];
}

void requireFrozenNodesKept(Draft& draft)
{
    for (const FrozenRoom& frozen : draft.brief.frozenRooms) {
        const auto room = std::ranges::find(draft.level.rooms, frozen.node, &Room::node);
        if (room != draft.level.rooms.end() && frozenNodeOf(*room, frozen.seeds) != frozen) {
            throw Misplaced{
                "bad-parameter",
                fmt::format("the room '{}' cannot be kept as it is locked; unlock it", frozen.node)};
        }
    }
}

std::optional<NodeRename> nodeRenamedBetween(const Flow& before, const Flow& after)
{
    const auto [from, to] =
        std::ranges::mismatch(before.nodes, after.nodes, {}, &FlowNode::name, &FlowNode::name);
    if (before.nodes.size() != after.nodes.size() || from == before.nodes.end()
        || findNamed(after.nodes, from->name) != nullptr || findNamed(before.nodes, to->name) != nullptr) {
        return std::nullopt;
    }
    return NodeRename{after.name, from->name, to->name};
}

void renameNodeIn(FieldValues& values, const Preset& preset, const NodeRename& rename, const Project& project)
{
    const Flow* flow = flowOf(withOverrides(preset, values), project);
    try {
        const std::vector<FrozenRoom> rooms = frozenRoomsIn(values);
        const std::vector<FrozenRoom> renamed =
            flow != nullptr ? withNodeRenamed(rooms, *flow, RoomNameTracer{project, rename}) : rooms;
        if (renamed != rooms) {
            values[std::string{frozenRoomsParameter}] = textOf(renamed);
        }
    } catch (const Failure&) {
        // Rooms that cannot be read name no node, and the preset's own check reports them.
        return;
    }
}

Patch followingNodeRename(const Project& project, const NodeRename& rename, Patch patch)
{
    const auto inPreset = [&](Preset& preset) {
        forEachValuesIn(preset, [&](FieldValues& values) { renameNodeIn(values, preset, rename, project); });
    };
    const auto inCampaign = [&](Campaign& campaign) {
        for (CampaignStage& stage : campaign.stages) {
            if (const auto* preset = project.find<Preset>(stage.preset)) {
                renameNodeIn(stage.overrides, *preset, rename, project);
            }
        }
    };
    return changingEach(project, Overloaded{inPreset, inCampaign}, std::move(patch));
}

} // namespace mattock
