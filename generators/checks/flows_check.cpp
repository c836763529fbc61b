#include "generators/checks/flows_check.h"

#include "generators/core/frozen_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/flow/locked_nodes.h"
#include "generators/flow/plan/flow_check.h"

#include <fmt/core.h>

namespace mattock {

void FlowsChecker::followRooms(const Project& project)
{
    std::vector<PiecePtr> rooms = project.pieces;
    std::erase_if(rooms, [](const PiecePtr& piece) { return piece->kind != PieceKind::Room; });
    if (!m_rooms || rooms != m_pieces || project.content != m_rooms->project().content) {
        m_rooms = std::make_shared<PreparedProject>(Project{.content = project.content, .pieces = rooms});
        m_pieces = std::move(rooms);
        m_known.clear();
    }
}

Problems FlowsChecker::check(const Project& project)
{
    if (project.flows.empty()) {
        *this = {};
        return {};
    }
    followRooms(project);
    const auto isKnown = [this](const Flow& flow) {
        const auto seen = m_known.find(flow.name);
        return seen != m_known.end() && seen->second.flow == flow;
    };
    const bool areAllKnown =
        m_known.size() == project.flows.size() && std::ranges::all_of(project.flows, isKnown);
    Problems problems;
    std::map<std::string, Findings> known;
    for (const Flow& flow : project.flows) {
        FlowUse use = useOfFlow(flow.name, project);
        const bool standsAlone =
            std::ranges::all_of(flow.nodes, [](const FlowNode& node) { return node.flows.empty(); });
        const bool isCurrent =
            (areAllKnown || (standsAlone && isKnown(flow))) && m_known.at(flow.name).use == use;
        const Findings& own = known[flow.name] =
            isCurrent ? std::move(m_known.at(flow.name))
                      : Findings{flow, std::move(use), checkFlow(flow, project, *m_rooms)};
        for (const Problem& problem : own.problems) {
            problems.emplace_back(problem).file = project.pathOf<Flow>(flow.name);
        }
    }
    m_known = std::move(known);
    return problems;
}

void requireFlowOf(const Preset& preset, const Project& project)
{
    if (preset.layout() != flowGenerator) {
        return;
    }
    const Flow* flow = flowOf(preset, project);
    if (flow == nullptr) {
        const std::string name = textIn(preset.values(), flowParameter);
        throw Failure{"missing-flow",
                      name.empty() ? std::string{"the project has no flows; draw one"}
                                   : fmt::format("there is no flow '{}'; draw it, or choose another", name)};
    }
    requireFrozenNodesExist(frozenRoomsIn(preset.values()), *flow, project);
}

bool isAskedForByFlow(const Piece& piece, const Project& project)
{
    const auto asks = [&piece](const FlowNode& node) {
        return !node.dig
               && (node.piece.empty() ? !node.tags.empty() && passesTags(piece, node.tags)
                                      : node.piece == piece.name);
    };
    return piece.kind == PieceKind::Room && std::ranges::any_of(project.flows, [&asks](const Flow& flow) {
               return std::ranges::any_of(flow.nodes, asks);
           });
}

} // namespace mattock
