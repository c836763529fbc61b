#include "widgets/flow/forms/name_offers.h"

#include "widgets/flow/view/flow_labels.h"

#include <set>

namespace mattock {

namespace {

/// Each once and in order, of what `collect` finds in the project's rooms.
template <class Collect>
std::vector<std::string> namesInRooms(const Project& project, const Collect& collect)
{
    std::set<std::string> names;
    for (const PiecePtr& piece : project.pieces) {
        if (piece->kind == PieceKind::Room) {
            collect(*piece, names);
        }
    }
    names.erase("");
    return {names.begin(), names.end()};
}

std::set<std::string> openersOf(const Flow& flow, std::vector<std::string> FlowNode::* held,
                                std::string FlowLink::* needed)
{
    std::set<std::string> names;
    for (const FlowNode& node : flow.nodes) {
        names.insert((node.*held).begin(), (node.*held).end());
    }
    for (const FlowLink& link : flow.links) {
        names.insert(link.*needed);
    }
    names.erase("");
    return names;
}

std::vector<std::string> withNewColor(const std::set<std::string>& own, const std::set<std::string>& others)
{
    std::vector<std::string> names{own.begin(), own.end()};
    for (const std::string& color : colorNames()) {
        if (!own.contains(color) && !others.contains(color)) {
            names.push_back(color);
            break;
        }
    }
    return names;
}

} // namespace

std::vector<std::string> roomNamesOf(const Project& project)
{
    return namesInRooms(project,
                        [](const Piece& room, std::set<std::string>& names) { names.insert(room.name); });
}

std::vector<std::string> roomTagsOf(const Project& project)
{
    return namesInRooms(project, [](const Piece& room, std::set<std::string>& names) {
        names.insert(room.tags.begin(), room.tags.end());
    });
}

std::vector<std::string> jointNamesOf(const Project& project)
{
    return namesInRooms(project, [](const Piece& room, std::set<std::string>& names) {
        for (const Entity& entity : room.map.entities) {
            if (entity.kind == kinds::joint) {
                names.insert(entity.type);
            }
        }
    });
}

std::vector<std::string> keyNamesOf(const Flow& flow)
{
    return withNewColor(openersOf(flow, &FlowNode::keys, &FlowLink::lock),
                        openersOf(flow, &FlowNode::levers, &FlowLink::gate));
}

std::vector<std::string> leverNamesOf(const Flow& flow)
{
    return withNewColor(openersOf(flow, &FlowNode::levers, &FlowLink::gate),
                        openersOf(flow, &FlowNode::keys, &FlowLink::lock));
}

} // namespace mattock
