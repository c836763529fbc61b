#include "generators/flow/room_choice.h"

#include "generators/core/frozen_nodes.h"
#include "generators/core/kind_caps.h"
#include "generators/flow/dug_shapes.h"
#include "generators/flow/locked_nodes.h"
#include "generators/flow/plan/node_pieces.h"
#include "generators/flow/plan/room_requests.h"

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

/// Null if the library has no such room. Throws a `Failure` if it has a fault.
const PreparedPiece* soundRoomNamed(const PreparedProject& prepared, const std::string& name)
{
    const auto room = std::ranges::find_if(prepared.pieces(), [&name](const PreparedPiece& each) {
        return each.piece->name == name && each.piece->kind == PieceKind::Room;
    });
    if (room == prepared.pieces().end()) {
        return nullptr;
    }
    if (const std::optional<Problem>& fault = room->fault; fault) {
        throw Failure{*fault};
    }
    return &*room;
}

bool leavesItsRoomOpen(const FlowNode& node)
{
    return !node.dig && node.piece.empty();
}

/// Whether a node is no more than a way from one room to another, so that a hallway piece can stand for it.
bool isPassedThrough(const Flow& plan, const FlowGraph& graph, int node)
{
    const FlowNode& own = plan.nodes[node];
    return !own.isStart && !own.isExit && own.keys.empty() && own.levers.empty() && own.entities.empty()
           && graph.linksAt(node).size() == 2 && std::ranges::none_of(graph.linksAt(node), [&plan](int link) {
                  return plan.links[link].isStairs;
              });
}

Rng diceOfDugRoom(const Draft& draft, int node)
{
    return draft.diceIn(Stage::Layout, node).fork("dug");
}

/// Whether a lock, gate, secret or one-way passage is painted on a joint, where it would make a link other
/// than drawn.
bool barsAJoint(const PreparedPiece& room)
{
    return std::ranges::any_of(room.body.entities, [&room](const Entity& entity) {
        return standsOnDoor(entity.kind)
               && std::ranges::any_of(room.joints.usable, [&entity](const Joint& joint) {
                      return joint.cells.contains(entity.at);
                  });
    });
}

/// Doors can be crowded onto a short wall, but the rooms behind them cannot.
void preferLongWalls(Shelf& rooms, int links)
{
    constexpr int usualLinks = 4;
    for (int spare = 2; links > usualLinks && spare <= 3; ++spare) {
        narrowShelf(rooms, [&](const PreparedPiece& room) {
            return std::ranges::none_of(room.joints.usable, &Joint::isDoorPlace)
                   || doorsIn(room.joints.usable) >= spare * links;
        });
    }
}

} // namespace

RoomChoice::RoomChoice(Draft& draft, const FlowGraph& graph, const std::vector<int>& mainPath,
                       bool wantsVariety)
    : m_draft{draft},
      m_wantsVariety{wantsVariety},
      m_pacing{draft.brief.pacing, spotsOf(draft.plan, graph, mainPath)},
      m_ownShapes(graph.nodeCount()),
      m_shapesOfPieces(draft.prepared.pieces().size())
{
    m_stairwell.push_back(stairwellShape());
    fillShelves(graph);
    keepFrozen(graph);
    std::ranges::sort(m_all);
    m_all.erase(std::ranges::unique(m_all).begin(), m_all.end());
    keepPacing(graph);
    Shelf barring;
    std::ranges::copy_if(m_all, std::back_inserter(barring),
                         [](const PreparedPiece* room) { return barsAJoint(*room); });
    std::erase_if(m_hallwayPieces, [&](const PreparedPiece* room) {
        return contains(barring, room) || (draft.brief.sparesCappedKinds && !room->cappedKinds.empty());
    });
    for (int node = 0; node < graph.nodeCount(); ++node) {
        narrowShelf(m_shelves[node],
                    [&barring](const PreparedPiece& room) { return !contains(barring, &room); });
        preferOwnMarkers(m_shelves[node], draft.plan.nodes[node]);
        preferLongWalls(m_shelves[node], countOf(graph.linksAt(node)));
    }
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
        if (isHallwayPiece(piece, room.joints) && !room.fault
            && canBeDrawn(piece, m_draft.level.depth, filter.tags)) {
            m_hallwayPieces.push_back(&room);
            m_all.push_back(&room);
        }
    }
    if (!filter.feature.empty()) {
        m_featured = soundRoomNamed(m_draft.prepared, filter.feature);
        if (m_featured == nullptr) {
            throw Failure{"missing-piece",
                          fmt::format("the library has no room named '{}' to feature", filter.feature)};
        }
        m_all.push_back(m_featured);
    }
}

void RoomChoice::keepFrozen(const FlowGraph& graph)
{
    const Flow& plan = m_draft.plan;
    const Project& project = m_draft.prepared.project();
    requireFrozenNodesExist(m_draft.brief.frozenRooms, project.named<Flow>(plan.name), project);
    for (const FrozenRoom& frozen : m_draft.brief.frozenRooms) {
        // This seed may have left its node out.
        if (const FlowNode* own = findNamed(plan.nodes, frozen.node)) {
            const auto node = static_cast<int>(own - plan.nodes.data());
            m_draft.frozenSeeds[node] = frozen.seeds;
            if (!comesByItself(frozen, m_draft)) {
                freeze(graph, node, frozen);
            }
        }
    }
}

void RoomChoice::freeze(const FlowGraph& graph, int node, const FrozenRoom& frozen)
{
    const Flow& plan = m_draft.plan;
    const int doors = countOf(jointedLinksAt(plan, graph, node));
    const PreparedPiece* room = soundRoomNamed(m_draft.prepared, frozen.piece);
    m_shelves[node].clear();
    m_ownShapes[node].clear();
    if (room != nullptr) {
        m_shelves[node].push_back(room);
        m_all.push_back(room);
        m_ownShapes[node].emplace_back(Pose{room, frozen.orientation});
    } else {
        m_ownShapes[node].push_back(dugShapeAgain(plan.nodes[node], frozen.dugSize, frozen.orientation,
                                                  m_draft.level.tileSet, diceOfDugRoom(m_draft, node)));
    }
    // The flow may unfold in another way that gives it fewer links.
    if (room != nullptr ? !hasJointsFor(*room, plan, graph, node)
                        : doorsIn(m_ownShapes[node].front().joints()) < doors) {
        throw Misplaced{problemAt(
            plan, plan.nodes[node], "too-few-joints",
            fmt::format("it is locked as {}, whose joints do not suit its {}; unlock it",
                        room != nullptr ? fmt::format("'{}'", frozen.piece) : std::string{"a dug room"},
                        counted(doors, "link")))};
    }
}

/// It takes a node that would not have asked for it, if none would; but never one that is dug or names a
/// piece.
Fit RoomChoice::fitOfFeature(const FlowGraph& graph, int node, const PreparedPiece& room) const
{
    const Flow& plan = m_draft.plan;
    const FlowNode& own = plan.nodes[node];
    if (!leavesItsRoomOpen(own) || !hasJointsFor(room, plan, graph, node)) {
        return Fit::None;
    }
    if (!isHallwayPiece(*room.piece, room.joints)) {
        return passesTags(*room.piece, own.tags) ? Fit::Exact : Fit::Loose;
    }
    if (isPassedThrough(plan, graph, node)) {
        return Fit::Exact;
    }
    return room.joints.areBackToBack ? Fit::None : Fit::Loose;
}

Problem RoomChoice::describeUnfeatured(const FlowGraph& graph, const PreparedPiece& room) const
{
    const Flow& plan = m_draft.plan;
    std::optional<int> fewest;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (leavesItsRoomOpen(plan.nodes[node]) && m_ownShapes[node].empty()) {
            const int links = countOf(jointedLinksAt(plan, graph, node));
            fewest = std::min(links, fewest.value_or(links));
        }
    }
    std::string reason = "each is dug, locked or names another piece";
    if (fewest && room.joints.areBackToBack) {
        reason = "it has no floor, and needs one that has two links and holds nothing";
    } else if (const int doors = doorsIn(room.joints.usable); fewest && doors < *fewest) {
        reason = fmt::format("it has {}, and each that is free has {} or more", counted(doors, "joint"),
                             counted(*fewest, "link"));
    } else if (fewest) {
        reason = "none has links that suit its joints' names, sides and required uses";
    }
    return {.rule = "feature-unmet",
            .message = fmt::format("no node of the flow '{}' can take it: {}", plan.name, reason),
            .piece = room.piece->name};
}

void RoomChoice::keepPacing(const FlowGraph& graph)
{
    const Flow& plan = m_draft.plan;
    const std::string& feature = m_draft.brief.pieces.feature;
    if (m_all.empty() || (m_draft.brief.pacing.empty() && feature.empty())) {
        return;
    }
    // So far, only frozen nodes have shapes of their own.
    const auto fitOf = [&](int node, const PreparedPiece& room) {
        const bool isFrozen = !m_ownShapes[node].empty();
        if (contains(m_shelves[node], &room)) {
            return isFrozen ? Fit::Frozen : Fit::Exact;
        }
        return &room == m_featured && !isFrozen ? fitOfFeature(graph, node, room) : Fit::None;
    };
    bool hasPlace = m_featured == nullptr;
    for (int node = 0; node < graph.nodeCount() && !hasPlace; ++node) {
        hasPlace = fitOf(node, *m_featured) != Fit::None;
    }
    if (!hasPlace) {
        throw Failure{describeUnfeatured(graph, *m_featured)};
    }
    if (std::optional<Problem> problem =
            m_pacing.plan(m_all, feature, fitOf, m_draft.dice(Stage::Pieces).fork("pacing"))) {
        problem->inFlow.flow = plan.name;
        throw Failure{*problem};
    }
    for (int node = 0; node < graph.nodeCount(); ++node) {
        Shelf& rooms = m_shelves[node];
        rooms = m_pacing.isFeatured(node) ? Shelf{m_featured} : rooms;
        const auto suits = [&](const PreparedPiece& room) { return m_pacing.suits(node, *room.piece); };
        if (!rooms.empty() && m_ownShapes[node].empty() && !narrowShelf(rooms, suits)) {
            throw Failure{
                problemAt(plan, plan.nodes[node], "pacing-unmet",
                          "the preset's pacing keeps all its pieces from this place; change either")};
        }
    }
}

void RoomChoice::digTheRest(const FlowGraph& graph)
{
    const Flow& plan = m_draft.plan;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if (!m_shelves[node].empty() || !m_ownShapes[node].empty()) {
            continue;
        }
        const int doors = countOf(jointedLinksAt(plan, graph, node));
        m_ownShapes[node] =
            dugShapesFor(plan.nodes[node], doors, m_draft.level.tileSet, diceOfDugRoom(m_draft, node));
        if (doorsIn(m_ownShapes[node].front().joints()) < doors) {
            throw Failure{shortWallsAt(plan, node, doors)};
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
