#include "generators/flow/plan/room_requests.h"

#include "generators/core/piece_choice.h"
#include "generators/passes/room_tags.h"

namespace mattock {

bool isHallwayPiece(const Piece& piece, const Joints& joints)
{
    return piece.kind == PieceKind::Room && (piece.hasTag(corridorTag) || joints.areBackToBack);
}

bool isNamedByNode(const Piece& piece, const std::vector<Flow>& flows)
{
    const auto names = [&piece](const FlowNode& node) { return !node.dig && node.piece == piece.name; };
    return std::ranges::any_of(flows,
                               [&names](const Flow& flow) { return std::ranges::any_of(flow.nodes, names); });
}

namespace {

bool choosesItsRoom(const FlowNode& node)
{
    return node.dig || !node.piece.empty() || !node.tags.empty();
}

const std::string& requestOf(const FlowNode& node)
{
    return node.piece.empty() ? node.tags : node.piece;
}

} // namespace

RoomRequests::RoomRequests(const Flow& flow, const Project& project)
{
    // Each flow comes with the node whose choice holds for those of its nodes that make none.
    const FlowNode anyRoom;
    std::vector<std::pair<const Flow*, const FlowNode*>> waiting{{&flow, &anyRoom}};
    std::set<std::pair<const Flow*, const FlowNode*>> seen{waiting.front()};
    while (!waiting.empty()) {
        const auto [next, outer] = waiting.back();
        waiting.pop_back();
        for (const FlowNode& node : next->nodes) {
            const FlowNode& chooser = choosesItsRoom(node) ? node : *outer;
            if (node.flows.empty() && !chooser.dig) {
                const bool isNamed = !chooser.piece.empty();
                (isNamed ? m_pieces : m_tags).insert(requestOf(chooser));
            }
            for (const std::string& name : node.flows) {
                if (const Flow* inner = project.find<Flow>(name);
                    inner != nullptr && seen.emplace(inner, &chooser).second) {
                    waiting.emplace_back(inner, &chooser);
                }
            }
        }
    }
}

bool RoomRequests::admits(const Piece& piece, const Joints& joints, std::string_view presetTags) const
{
    const bool isHallway = isHallwayPiece(piece, joints);
    const auto asks = [&](const std::string& tags) {
        const bool takesItsSort = !isHallway || contains(transformed(split(tags, ','), trimmed), corridorTag);
        return takesItsSort && passesTags(piece, tags.empty() ? presetTags : std::string_view{tags});
    };
    return piece.kind == PieceKind::Room
           && (names(piece) || (isHallway && passesTags(piece, presetTags))
               || std::ranges::any_of(m_tags, asks));
}

} // namespace mattock
