#include "generators/flow/sprawl/sprawl.h"

#include "generators/flow/layout/hallways.h"
#include "generators/flow/sprawl/tree_wiring.h"

namespace mattock {

namespace {

int floorLengthOf(const LaidWay& way)
{
    int length = 0;
    for (const Rect run : way.hallway) {
        length += std::max(run.width, run.height);
    }
    return length;
}

/// Each hallway in turn takes the shortest way that the others leave it, as far as a bound on the work
/// allows.
void shortenHallways(BuildingSite& site)
{
    constexpr std::int64_t mostWork = 8'000'000;
    std::int64_t work = 0;
    for (int turn = 0; turn < 2 * site.task().graph.linkCount() && work < mostWork; ++turn) {
        site.task().checkCancelled();
        const int link = turn % site.task().graph.linkCount();
        const LaidWay old = site.layout().ways[link];
        site.unmake(link);
        site.make(link, dugWay(site, link, endsOf(site, link), floorLengthOf(old), 0, work).value_or(old));
    }
}

} // namespace

std::optional<FlowLayout> sprawlingLayout(const LayoutTask& task, const BuildingOrder& order)
{
    BuildingSite site{task, order, false};
    std::optional<ChosenDoors> chosen = chooseDoors(site, order.rotations);
    if (!chosen) {
        return std::nullopt;
    }
    Wiring wiring = treeWiringOf(task.graph, order.rotations, *chosen);
    squeeze(wiring, task.graph);

    FlowLayout layout{wiring.rooms};
    for (int link = 0; link < task.graph.linkCount(); ++link) {
        std::array<LaidDoor, 2>& doors = chosen->doors[link];
        doors[0].mouth = doors[0].mouth.moved(wiring.rooms[task.graph.ends(link).from].corner);
        doors[1].mouth = doors[1].mouth.moved(wiring.rooms[task.graph.ends(link).to].corner);
        layout.ways.push_back({doors, runsAlong(wiring.wires[link].turns, wiring.wires[link].width)});
    }
    if (const Rect bounds = boundsOf(layout); std::max(bounds.width, bounds.height) > limits::mapSide) {
        // No map will take it, but its size says why the flow fails.
        return task.longestHallway == limits::mapSide ? std::optional{layout} : std::nullopt;
    }
    for (int node = 0; node < task.graph.nodeCount(); ++node) {
        site.lay(node, layout.rooms[node]);
    }
    for (int link = 0; link < task.graph.linkCount(); ++link) {
        site.make(link, std::move(layout.ways[link]));
    }
    shortenHallways(site);
    const auto isShortEnough = [&task](const LaidWay& way) {
        return floorLengthOf(way) <= task.longestHallway;
    };
    return task.longestHallway == limits::mapSide || std::ranges::all_of(site.layout().ways, isShortEnough)
               ? std::optional{site.layout()}
               : std::nullopt;
}

} // namespace mattock
