#pragma once

#include "generators/flow/plan/flow_use.h"
#include "generators/flow/plan/node_pieces.h"

namespace mattock {

/// Finds the nodes of unfolded flows that the library has no room for. It looks each request up only once.
class NodeRoomChecker {
public:
    NodeRoomChecker(const PreparedProject& rooms, FlowUse use);

    void check(const Flow& plan, const FlowGraph& graph, Problems& problems);

private:
    /// The rooms that a node asks for, or why it cannot have them.
    struct Offer {
        Shelf rooms;
        std::optional<Problem> problem;
    };

    const Offer& offerFor(const Flow& plan, int node, const FlowUse::Setting& setting);
    std::optional<Problem> problemOf(const Flow& plan, const FlowGraph& graph, int node,
                                     const FlowUse::Setting& setting);

    const PreparedProject* m_rooms;
    FlowUse m_use;
    bool m_hasRooms;
    /// By the setting, and the node's piece and tags.
    std::map<std::tuple<FlowUse::Setting, std::string, std::string>, Offer> m_offers;
};

} // namespace mattock
