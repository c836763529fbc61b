#include "generators/flow/plan/room_check.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// "at depth 3 with the tags 'crypt', ", as far as those are not the usual.
std::string describeRoomSetting(const FlowUse::Setting& setting)
{
    std::string text = setting.depth == 1 ? std::string{} : fmt::format("at depth {}", setting.depth);
    if (!setting.tags.empty()) {
        text += fmt::format("{}with a preset's tags '{}'", text.empty() ? "" : " ", setting.tags);
    }
    return text.empty() ? text : text + ", ";
}

} // namespace

NodeRoomChecker::NodeRoomChecker(const PreparedProject& rooms, FlowUse use)
    : m_rooms{&rooms},
      m_use{std::move(use)},
      m_hasRooms{std::ranges::any_of(
          rooms.pieces(), [](const PreparedPiece& each) { return each.piece->kind == PieceKind::Room; })}
{
}

const NodeRoomChecker::Offer& NodeRoomChecker::offerFor(const Flow& plan, int node,
                                                        const FlowUse::Setting& setting)
{
    const FlowNode& own = plan.nodes[node];
    const auto [entry, isNew] = m_offers.try_emplace({setting, own.piece, own.tags});
    Offer& offer = entry->second;
    if (!isNew) {
        return offer;
    }
    try {
        offer.rooms = roomsFor(plan, node, *m_rooms, setting.depth, setting.tags);
    } catch (const Failure& failure) {
        const Problem& cause = failure.problem();
        offer.problem =
            cause.piece.empty()
                ? cause
                : Problem{.rule = "faulty-piece",
                          .message = fmt::format("it may take the piece '{}', which must be mended "
                                                 "first: {}",
                                                 cause.piece, cause.message)};
        return offer;
    }
    if (offer.rooms.empty() && !own.tags.empty() && m_hasRooms) {
        offer.problem =
            Problem{.severity = Severity::Warning,
                    .rule = "dug-instead",
                    .message = fmt::format(
                        "{}no room has the tags '{}', so it is dug; tag a room so, or mark it as dug",
                        describeRoomSetting({setting.depth}), own.tags)};
    }
    return offer;
}

std::optional<Problem> NodeRoomChecker::problemOf(const Flow& plan, const FlowGraph& graph, int node,
                                                  const FlowUse::Setting& setting)
{
    const FlowNode& own = plan.nodes[node];
    const Offer& offer = offerFor(plan, node, setting);
    // The flows around an inner one give its ends more links, and their own checks count those.
    if (offer.problem || (m_use.isOnlyInner && (own.isStart || own.isExit))) {
        return offer.problem;
    }
    try {
        withJointsFor(offer.rooms, plan, graph, node);
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.message.insert(0, own.piece.empty() ? describeRoomSetting(setting) : std::string{});
        return problem;
    }
    return std::nullopt;
}

void NodeRoomChecker::check(const Flow& plan, const FlowGraph& graph, Problems& problems)
{
    std::set<std::string> faults;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        const FlowNode& own = plan.nodes[node];
        const bool leavesItToOuter = m_use.isOnlyInner && own.piece.empty() && own.tags.empty();
        if (const std::optional<Size> size = own.size; size && own.dig) {
            const int doors = countOf(jointedLinksAt(plan, graph, node));
            if (doors > 2
                            * doorsIn({{{0, 0, size->width, 1}, Side::Up, true},
                                       {{0, 0, 1, size->height}, Side::Left, true}})) {
                problems.push_back(shortWallsAt(plan, node, doors));
            }
        }
        if (own.dig || leavesItToOuter) {
            continue;
        }
        std::set<std::string> rules;
        for (const FlowUse::Setting& setting : m_use.settings) {
            std::optional<Problem> problem = problemOf(plan, graph, node, setting);
            if (problem && rules.insert(problem->rule).second
                && (problem->rule != "faulty-piece" || faults.insert(problem->message).second)) {
                problem->inFlow = {plan.name, {own.name}};
                problems.push_back(*std::move(problem));
            }
        }
    }
}

} // namespace mattock
