#include "generators/flow/room_choice.h"

#include "generators/core/kind_caps.h"
#include "generators/flow/dug_shapes.h"
#include "generators/flow/plan/node_pieces.h"
#include "generators/passes/room_tags.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::vector<Spot> spotsOf(const Flow& plan, const FlowGraph& graph, const std::vector<int>& mainPath)
{
    std::vector<Spot> spots(plan.nodes.size());
    for (int place = 0; const int node : mainPath) {
        spots[node].progress = place++ * 100 / std::max(1, countOf(mainPath) - 1);
    }
    for (int node = 0; node < graph.nodeCount(); ++node) {
        spots[node].first = plan.nodes[node].isStart;
        spots[node].last = plan.nodes[node].isExit;
        spots[node].neighbours =
            transformed(graph.linksAt(node), [&](int link) { return graph.ends(link).other(node); });
    }
    return spots;
}

bool hasJointsFor(const PreparedPiece& room, const Flow& plan, const FlowGraph& graph, int node)
{
    try {
        return !withJointsFor({&room}, plan, graph, node).empty();
    } catch (const Failure&) {
        return false;
    }
}

/// Rooms with a painted start or exit are for those nodes, where the library has enough to choose from.
void preferOwnMarkers(Shelf& rooms, const FlowNode& node)
{
    narrowShelf(rooms, [&node](const PreparedPiece& room) {
        return !marksEnd(*room.piece, !node.isStart, !node.isExit);
    });
    narrowShelf(rooms, [&node](const PreparedPiece& room) {
        return marksEnd(*room.piece, node.isStart, node.isExit);
    });
}

} // namespace

RoomChoice::RoomChoice(const Draft& draft, const FlowGraph& graph, const std::vector<int>& mainPath,
                       bool wantsVariety)
    : m_draft{draft},
      m_wantsVariety{wantsVariety},
      m_pacing{draft.brief.pacing, spotsOf(draft.plan, graph, mainPath)},
      m_ownShapes(graph.nodeCount()),
      m_shapesOfPieces(draft.prepared.pieces().size())
{
    m_stairwell.push_back(stairwellShape());
    fillShelves(graph);
    keepPacing(graph);
    for (int node = 0; node < graph.nodeCount(); ++node) {
        preferOwnMarkers(m_shelves[node], draft.plan.nodes[node]);
    }
    keepFrozen(graph);
    digTheRest(graph);
}

void RoomChoice::fillShelves(const FlowGraph& graph)
{
    const Flow& plan = m_draft.plan;
    const PieceFilter& filter = m_draft.brief.pieces;
    std::map<std::tuple<bool, std::string_view, std::string_view>, Shelf> asked;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        const FlowNode& own = plan.nodes[node];
        const auto [rooms, isNew] = asked.try_emplace({own.dig.has_value(), own.piece, own.tags});
        if (isNew) {
            rooms->second = roomsFor(plan, node, m_draft.prepared, m_draft.level.depth, filter.tags);
            m_all.insert(m_all.end(), rooms->second.begin(), rooms->second.end());
        }
        m_shelves.push_back(withJointsFor(rooms->second, plan, graph, node));
    }
    for (const PreparedPiece& room : m_draft.prepared.pieces()) {
        const Piece& piece = *room.piece;
        const bool isHallway = piece.hasTag(corridorTag) || room.joints.areBackToBack;
        if (piece.kind == PieceKind::Room && isHallway && !room.fault
            && canBeDrawn(piece, m_draft.level.depth, filter.tags)) {
            m_hallwayPieces.push_back(&room);
            m_all.push_back(&room);
        }
    }
    if (!filter.feature.empty()) {
        const Shelf offered = shelfOf(m_draft, PieceKind::Room, filter);
        m_all.push_back(*std::ranges::find_if(
            offered, [&filter](const PreparedPiece* room) { return room->piece->name == filter.feature; }));
    }
    std::ranges::sort(m_all);
    m_all.erase(std::ranges::unique(m_all).begin(), m_all.end());
}

void RoomChoice::keepPacing(const FlowGraph& graph)
{
    const Flow& plan = m_draft.plan;
    const std::string& feature = m_draft.brief.pieces.feature;
    if (m_all.empty() || (m_draft.brief.pacing.empty() && feature.empty())) {
        return;
    }
    // A featured piece takes a node that would not have asked for it, if none would.
    const auto fitOf = [&](int node, const PreparedPiece& room) {
        if (contains(m_shelves[node], &room)) {
            return Fit::Exact;
        }
        return room.piece->name == feature && !room.joints.areBackToBack
                       && hasJointsFor(room, plan, graph, node)
                   ? Fit::Loose
                   : Fit::None;
    };
    if (std::optional<Problem> problem =
            m_pacing.plan(m_all, feature, fitOf, m_draft.dice(Stage::Pieces).fork("pacing"))) {
        problem->inFlow.flow = plan.name;
        throw Failure{*problem};
    }
    for (int node = 0; node < graph.nodeCount(); ++node) {
        Shelf& rooms = m_shelves[node];
        rooms = m_pacing.isFeatured(node) ? m_all : rooms;
        const auto suits = [&](const PreparedPiece& room) { return m_pacing.suits(node, *room.piece); };
        if (!rooms.empty() && !narrowShelf(rooms, suits)) {
            throw Failure{
                problemAt(plan, plan.nodes[node], "pacing-unmet",
                          "the preset's pacing keeps all its pieces from this place; change either")};
        }
    }
}

void RoomChoice::keepFrozen(const FlowGraph& /*graph*/) {}

void RoomChoice::digTheRest(const FlowGraph& graph)
{
    const Flow& plan = m_draft.plan;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (!m_shelves[node].empty() || !m_ownShapes[node].empty()) {
            continue;
        }
        const int doors = countOf(jointedLinksAt(plan, graph, node));
        const Rng dice = m_draft.diceIn(Stage::Layout, node).fork("dug").fork(plan.nodes[node].name);
        m_ownShapes[node] = dugShapesFor(plan.nodes[node], doors, m_draft.level.tileSet, dice);
        if (doorsIn(m_ownShapes[node].front().joints()) < doors) {
            throw Failure{problemAt(
                plan, plan.nodes[node], "too-few-joints",
                fmt::format("its walls are too short for {}; make it larger", counted(doors, "door")))};
        }
    }
}

ShapeChoice RoomChoice::shapesOf(const PreparedPiece& prepared)
{
    std::vector<RoomShape>& shapes = m_shapesOfPieces[&prepared - m_draft.prepared.pieces().data()];
    if (shapes.empty()) {
        shapes = transformed(posesOf({&prepared}), [](Pose pose) { return RoomShape{pose}; });
    }
    return shapes;
}

std::vector<ShapeChoice> RoomChoice::choicesFor(int node, int nth, std::span<const RoomShape* const> laid)
{
    if (node >= countOf(m_shelves) || !m_ownShapes[node].empty()) {
        return {node >= countOf(m_shelves) ? m_stairwell : m_ownShapes[node]};
    }
    const bool isPaced = !m_draft.brief.pacing.empty();
    const PreparedPiece* first = m_draft.prepared.pieces().data();
    CapTally caps{m_draft.brief};
    Pacing::Chosen chosen(isPaced ? laid.size() : 0);
    std::vector<int> uses(m_wantsVariety ? m_shapesOfPieces.size() : 0);
    for (std::size_t other = 0; other < laid.size(); ++other) {
        if (const PreparedPiece* room = laid[other] != nullptr ? laid[other]->pose().prepared : nullptr) {
            caps.add(*room);
            if (isPaced) {
                chosen[other] = room->piece.get();
            }
            if (m_wantsVariety) {
                ++uses[room - first];
            }
        }
    }
    const Rng race = m_draft.dice(Stage::Pieces).fork(m_draft.plan.nodes[node].name).fork(nth);
    std::vector<std::tuple<bool, int, std::uint64_t, const PreparedPiece*>> runners;
    for (const PreparedPiece* room : m_shelves[node]) {
        if (!isPaced || m_pacing.admits(node, *room->piece, chosen)) {
            runners.emplace_back(caps.isAgainst(*room), m_wantsVariety ? uses[room - first] : 0,
                                 raceTime(race, *room), room);
        }
    }
    std::ranges::sort(runners);
    return transformed(
        runners, [this](const auto& runner) { return shapesOf(*std::get<const PreparedPiece*>(runner)); });
}

std::vector<ShapeChoice> RoomChoice::hallwayPieces()
{
    return transformed(m_hallwayPieces, [this](const PreparedPiece* room) { return shapesOf(*room); });
}

JointWidths RoomChoice::widths() const
{
    return JointWidths{transformed(
        m_all, [](const PreparedPiece* room) { return JointedPiece{room->piece.get(), &room->joints}; })};
}

int RoomChoice::pitch() const
{
    int sum = 0;
    for (std::size_t node = 0; node < m_shelves.size(); ++node) {
        int sides = 0;
        for (const PreparedPiece* room : m_shelves[node]) {
            sides += room->size().width + room->size().height;
        }
        const std::vector<RoomShape>& own = m_ownShapes[node];
        sum += own.empty() ? sides / countOf(m_shelves[node])
                           : own.front().size().width + own.front().size().height;
    }
    return std::max(2, (sum / countOf(m_shelves) / 2) - 1);
}

} // namespace mattock
