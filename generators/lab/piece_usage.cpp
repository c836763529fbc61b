#include "generators/lab/piece_usage.h"

#include "generators/catalogue/listed_presets.h"
#include "generators/core/piece_choice.h"
#include "generators/flow/plan/flow_use.h"
#include "generators/flow/plan/node_pieces.h"
#include "generators/flow/plan/room_requests.h"
#include "generators/lab/embedded_pieces.h"
#include "generators/lab/examine.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

namespace {

/// What one level asks of its pieces.
struct Demand {
    PieceKind kind = PieceKind::Room;
    int depth = 1;
    std::string tags;
    std::vector<PacingRule> pacing;
    /// Why the pacing cannot be read, if so.
    std::string pacingFault;
    /// The flow that it lays out, if any, and what that asks for.
    std::string flow;
    std::shared_ptr<const RoomRequests> requests;
    /// Of a pass that sets vaults or stamps.
    std::optional<EmbeddedPieces> embedded;
};

std::vector<Demand> demandsOf(const SweepOrder& sweep, const Project& project)
{
    std::vector<Demand> demands;
    std::map<const Flow*, std::shared_ptr<const RoomRequests>> requests;
    std::vector<LevelOrder> passes;
    for (const LevelOrder& order : ordersOf(sweep, project, sweep.seeds.first)) {
        for (Preset& pass : presetsOfPasses(order.preset)) {
            passes.push_back({std::move(pass), order.seed, order.depth});
        }
    }
    for (const LevelOrder& order : passes) {
        const FieldValues& values = order.preset.parameters;
        if (const auto kind = findPass(order.preset.generator).builtFrom) {
            Demand& demand = demands.emplace_back(Demand{*kind, order.depth, pieceFilterIn(values).tags});
            if (const Flow* flow = flowOf(order.preset, project)) {
                std::shared_ptr<const RoomRequests>& known = requests[flow];
                known = known ? known : std::make_shared<const RoomRequests>(*flow, project);
                demand.flow = flow->name;
                demand.requests = known;
            }
            try {
                demand.pacing = pacingIn(values);
            } catch (const Failure& failure) {
                demand.pacingFault = failure.what();
            }
        } else if (const EmbeddedPieces embedded{order.preset}; embedded.setsAny()) {
            const PiecePtr named = project.findPiece(embedded.named());
            demands.push_back({.kind = named ? named->kind : PieceKind::Room,
                               .depth = order.depth,
                               .pacing = embedded.pacing(),
                               .embedded = embedded});
        }
    }
    return demands;
}

/// Empty if nothing keeps the piece from being chosen.
std::string whatRulesOut(const Piece& piece, const Joints& joints, const Demand& demand)
{
    if ((demand.requests && demand.requests->names(piece))
        || (demand.embedded && demand.embedded->named() == piece.name)) {
        return {};
    }
    if (piece.weight == 0) {
        return "its weight is 0";
    }
    if (demand.requests && !demand.requests->admits(piece, joints, {})) {
        return fmt::format("no node of the flow '{}' asks for it, by its name or its tags", demand.flow);
    }
    if (std::string reason = demand.embedded ? demand.embedded->whyNotDrawn(piece, joints) : std::string{};
        !reason.empty()) {
        return reason;
    }
    if (!passesTags(piece, demand.tags)) {
        return fmt::format("its tags do not pass the filter '{}'", demand.tags);
    }
    if (!piece.depths.contains(demand.depth)) {
        return demand.depth < piece.depths.min
                   ? fmt::format("it appears only from depth {}", piece.depths.min)
                   : fmt::format("it appears only down to depth {}", piece.depths.max.value_or(0));
    }
    return {};
}

std::string whatPacingSays(const Piece& piece, const Demand& demand)
{
    for (const PacingRule& rule : demand.pacing) {
        if (piece.hasTag(rule.tag)) {
            return fmt::format("the pacing rule '{}' {}", rule.text,
                               rule.most == 0 ? "forbids it" : "allows it only in places that it never won");
        }
    }
    return demand.pacingFault;
}

std::string whyAbsentFromFlow(const Piece& piece, const Joints& joints, const Demand& demand)
{
    if (demand.requests->names(piece)) {
        return fmt::format("the flow '{}' names it, but no level that was made has that node", demand.flow);
    }
    if (isHallwayPiece(piece, joints)) {
        return fmt::format("it is a hallway piece, and no link of the flow '{}' left a gap that it fits",
                           demand.flow);
    }
    return fmt::format("the flow '{}' asks for its like, but with {} and a weight of {} it never won a node; "
                       "a room needs a joint for each of its node's links",
                       demand.flow, counted(doorsIn(joints.usable), "joint"), piece.weight);
}

std::string whyAbsent(const Piece& piece, const std::vector<Demand>& demands, const Content& content)
{
    const Joints joints = findJoints(piece, content.tiles);
    const auto demand = std::ranges::find_if(
        demands, [&](const Demand& each) { return whatRulesOut(piece, joints, each).empty(); });
    if (demand == demands.end()) {
        return whatRulesOut(piece, joints, demands.front());
    }
    if (joints.usable.empty()) {
        constexpr std::array reasons{"it has no openings, and won no filler slot",
                                     "it has no entry point on its edge",
                                     "it has no door or gap in its outer wall, and no place for one"};
        return reasons.at(static_cast<std::size_t>(piece.kind));
    }
    if (std::string reason = whatPacingSays(piece, *demand); !reason.empty()) {
        return reason;
    }
    if (demand->requests) {
        return whyAbsentFromFlow(piece, joints, *demand);
    }
    if (piece.kind == PieceKind::Chunk) {
        return fmt::format("it is {}×{} and opens {} with a weight of {}; every slot went to a chunk of a "
                           "commoner size or a closer fit, or to one that lines up or weighs more",
                           piece.map.size().width, piece.map.size().height, describe(joints.sides()),
                           piece.weight);
    }
    return fmt::format(
        "it is allowed, but at {}×{} cells and a weight of {} it never won a place that it fits",
        piece.map.size().width, piece.map.size().height, piece.weight);
}

} // namespace

std::vector<PieceUsage> pieceUsageOf(const Summary& summary, const SweepOrder& sweep, const Project& project)
{
    const std::vector<Demand> demands = demandsOf(sweep, project);
    std::vector<PieceUsage> usages;
    for (std::size_t index = 0; const PiecePtr& piece : project.pieces) {
        const PieceTally tally = summary.usageOf(index++);
        if (tally.levels > 0) {
            usages.push_back({piece, tally});
            continue;
        }
        std::vector<Demand> ofKind;
        std::ranges::copy_if(demands, std::back_inserter(ofKind),
                             [&](const Demand& demand) { return demand.kind == piece->kind; });
        if (!ofKind.empty()) {
            usages.push_back({piece, tally, whyAbsent(*piece, ofKind, *project.content)});
        }
    }
    std::ranges::sort(usages, [](const PieceUsage& a, const PieceUsage& b) {
        return std::tie(b.tally.levels, b.tally.placements, a.piece->name)
               < std::tie(a.tally.levels, a.tally.placements, b.piece->name);
    });
    return usages;
}

} // namespace mattock
