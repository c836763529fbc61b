#include "generators/flow/flow_building.h"
#include "generators/flow/flow_layout.h"
#include "generators/flow/flow_numbers.h"
#include "generators/flow/flow_passes.h"
#include "generators/flow/plan/flow_check.h"
#include "generators/flow/plan/node_pieces.h"
#include "generators/flow/plan/part_check.h"
#include "generators/flow/plan/unfolding.h"
#include "generators/flow/room_choice.h"

#include <fmt/core.h>

namespace mattock {

namespace {

struct FlowSettings {
    std::string flow;
    int hallway = limits::mapSide;
    bool variety = false;
};

/// The nodes of a shortest way from the start to the exit, given how far each is from the start.
std::vector<int> mainPathOf(const FlowGraph& graph, const std::vector<int>& distances, int exit)
{
    std::vector<int> path{exit};
    while (distances[path.back()] > 0) {
        const int node = path.back();
        const int link = std::ranges::min(graph.linksAt(node), {},
                                          [&](int each) { return distances[graph.ends(each).other(node)]; });
        path.push_back(graph.ends(link).other(node));
    }
    std::ranges::reverse(path);
    return path;
}

/// Gives the task the plan's graph without its stairs, and with a node for each stairwell.
std::vector<LaidLink> addLinks(LayoutTask& task, const Flow& plan, const FlowGraph& graph,
                               const std::vector<int>& distances)
{

    std::vector<LaidLink> laid(plan.links.size());
    for (int index = 0; index < graph.linkCount(); ++index) {
        const FlowLink& link = plan.links[index];
        auto [from, to] = graph.ends(index);
        const bool leadsForward = link.isOneWay || distances[from] <= distances[to];
        if (const std::optional<int> host = wellNodeOf(link, graph.ends(index))) {
            const int well = task.graph.addNode();
            (*host == from ? to : from) = well;
            laid[index].well = well;
        } else if (link.isStairs) {
            continue;
        }
        laid[index].way = task.graph.addLink(from, to);
        task.links.push_back({link.joint, link.isStairs ? std::nullopt : link.direction, leadsForward});
    }
    return laid;
}

Problem problemOf(const NoLayout& failure, const Flow& plan, const FlowGraph& graph,
                  const std::vector<LaidLink>& laid, int hallway)
{
    if (const std::optional<Problem> crossing =
            failure.cause == NoLayout::Cause::Crossing ? findCrossing(plan, graph) : std::nullopt) {
        return *crossing;
    }
    const std::string advice =
        hallway < FlowSettings{}.hallway
            ? fmt::format("raise hallway from {}, or paint rooms with more joints", hallway)
            : "paint rooms whose joints suit it, or free it of its joint or direction";
    const auto link = std::ranges::find(laid, std::optional{failure.link}, &LaidLink::way);
    return link != laid.end()
               ? problemAt(plan, plan.links[link - laid.begin()], "no-layout",
                           "its rooms could not be joined in any layout that was tried; " + advice)
               : problemAt(plan, plan.nodes[failure.node], "no-layout",
                           "none of its rooms leaves space for its links; " + advice);
}

void barDoors(Draft& draft)
{
    const FlowNumbers numbers{draft.plan};
    for (std::size_t index = 0; index < draft.plan.links.size(); ++index) {
        const FlowLink& link = draft.plan.links[index];
        const LinkDoor door = draft.linkDoors[index].value_or(LinkDoor{});
        const auto put = [&](bool isWanted, Entity entity) {
            entity.wide = door.cells.size().area() > 1;
            for (const Point cell : isWanted ? door.cells : Rect{}) {
                draft.level.map.entities.emplace_back(entity).at = cell;
            }
        };
        if (link.needsDoor()) {
            put(!link.lock.empty(), numbers.entity(kinds::lock, link.lock));
            put(!link.gate.empty(), numbers.entity(kinds::gate, link.gate));
            put(link.isSecret, {.kind = kinds::secret});
            put(link.isOneWay, {.kind = kinds::oneWay, .facing = door.way});
            draft.step(door.cells, "Bar the way from {} to {}", link.from, link.to);
        }
    }
}

const Flow& flowNamed(const Project& project, const std::string& name)
{
    if (project.flows.empty()) {
        throw Failure{"missing-flow", "the project has no flows; draw one"};
    }
    return project.named<Flow>(name);
}

void layFlow(Draft& draft, const FlowSettings& settings)
{
    const Project& project = draft.prepared.project();
    draft.plan =
        unfolded(flowNamed(project, settings.flow), project, draft.dice(Stage::Layout).fork("unfolding"));
    const Flow& plan = draft.plan;
    const FlowGraph graph = graphOf(plan);
    requireSoundPlan(plan, graph, draft.prepared.definitions());

    const int start = nodeWith(plan, &FlowNode::isStart);
    const std::vector<int> distances = linksFrom(graph, start);
    const std::vector<int> mainPath = mainPathOf(graph, distances, nodeWith(plan, &FlowNode::isExit));
    RoomChoice choice{draft, graph, mainPath, settings.variety};
    LayoutTask task{.graph = FlowGraph{graph.nodeCount()},
                    .start = start,
                    .choicesFor = [&choice](int node, int nth,
                                            auto shapes) { return choice.choicesFor(node, nth, shapes); },
                    .hallwayPieces = choice.hallwayPieces(),
                    .widths = choice.widths(),
                    .longestHallway = settings.hallway,
                    .pitch = choice.pitch(),
                    .checkCancelled = [&draft] { draft.checkCancelled(); }};
    const std::vector<LaidLink> laid = addLinks(task, plan, graph, distances);
    const auto result = layOut(task, draft.dice(Stage::Layout).fork("flow"));
    if (const auto* failure = std::get_if<NoLayout>(&result)) {
        throw Failure{problemOf(*failure, plan, graph, laid, settings.hallway)};
    }
    buildLayout(draft, graph, task.graph, std::get<FlowLayout>(result), laid, mainPath);
    draft.hallwayPieces = countOf(draft.level.rooms) - countOf(plan.nodes);
    barDoors(draft);
}

} // namespace

Pass flowPass()
{
    return makePass(
        {.id = std::string{flowGenerator},
         .summary = "A drawn plan of rooms and links is laid out anew for each seed",
         .builtFrom = PieceKind::Room},
        ParameterTable<FlowSettings>{}
            .text(std::string{flowParameter}, &FlowSettings::flow,
                  "The flow to lay out; the project's first if empty", "flows")
            .number("hallway", &FlowSettings::hallway, 0, limits::mapSide,
                    "The longest hallway that a link may have, in cells; at 0, rooms meet door to door")
            .flag("variety", &FlowSettings::variety,
                  "Tries the rooms used least so far first, ahead of their weights"),
        layFlow);
}

} // namespace mattock
