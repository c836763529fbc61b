#include "generators/flow/flow_layout.h"

#include "generators/flow/layout/layout_search.h"
#include "generators/flow/sprawl/sprawl.h"

namespace mattock {

namespace {

/// Below this, hallways are too short for rooms that lie apart.
constexpr int shortHallway = 8;

/// Each is looser than the last, and may take longer. The work is for each link.
constexpr std::array looseningManners{
    SearchManner{.work = 2'000},
    SearchManner{.looksFar = true, .haste = 8, .work = 4'000},
    SearchManner{.looksFar = true, .haste = 64, .work = 6'000},
    SearchManner{.gap = 6, .looksFar = true, .haste = 512, .work = 16'000},
    SearchManner{.gap = 8, .looksFar = true, .haste = 1024, .work = 30'000},
};

/// For all attempts together: so much for each link, and no more than a few seconds' worth.
constexpr std::int64_t layoutWorkPerLink = 120'000;
constexpr std::int64_t mostLayoutWork = 12'000'000;
constexpr int mostAttempts = 300;

SearchManner mannerOf(int attempt, const LayoutTask& task, bool isBound)
{
    // One attempt in three keeps to the drawing although directions may not agree with it, for a flow that
    // has few.
    const int place = isBound ? attempt / 3 : attempt;
    SearchManner manner =
        looseningManners.at(task.longestHallway < shortHallway ? 0 : place % looseningManners.size());
    manner.keepsOrder = !isBound || attempt % 3 == 2;
    // In a large flow, a link that is shut in shows only long afterwards.
    manner.looksFar = manner.keepsOrder && task.longestHallway >= shortHallway
                      && (manner.looksFar || task.graph.nodeCount() > 100);
    manner.gap = std::min(manner.gap, task.longestHallway / 4);
    manner.work *= task.graph.linkCount() + 4;
    return manner;
}

} // namespace

/// Searches again and again, each time from another planar drawing. Once each manner has failed, the
/// sprawling layout is taken if it will do; it knows nothing of directions.
std::variant<FlowLayout, NoLayout> layOut(const LayoutTask& task, const Rng& dice)
{
    const FlowGraph& graph = task.graph;
    const std::vector<int> blocks = blocksOfLinks(graph);
    const bool isBound =
        std::ranges::any_of(task.links, [](const LinkNeeds& link) { return link.direction.has_value(); });
    bool maySprawl = !isBound && task.longestHallway >= shortHallway;
    NoLayout failure;
    std::int64_t workLeft = std::min(mostLayoutWork, layoutWorkPerLink * (graph.linkCount() + 4));
    for (int attempt = 0; attempt < mostAttempts && workLeft > 0; ++attempt) {
        const Rng own = dice.fork(attempt);
        const std::optional<Rotations> rotations = planarRotations(graph, own.fork("drawing"));
        if (!rotations) {
            return NoLayout{NoLayout::Cause::Crossing};
        }
        BuildingOrder order = buildingOrderOf(graph, *rotations, blocks, task.start, own.fork("order"));
        SearchManner manner = mannerOf(attempt, task, isBound);
        manner.work = std::min(manner.work, workLeft);
        if (!manner.keepsOrder) {
            hastenBoundRooms(order, graph,
                             [&task](int link) { return task.links[link].direction.has_value(); });
        }
        SearchResult result = searchLayout(task, order, manner, own.fork("search"));
        workLeft -= result.work;

        if (!result.layout && (attempt + 1 == countOf(looseningManners) || workLeft <= 0)
            && std::exchange(maySprawl, false)) {
            result.layout = sprawlingLayout(task, order);
        }
        if (result.layout) {
            return *std::move(result.layout);
        }
        const BuildingStep& step = order.steps[result.hardestStep];
        failure = {NoLayout::Cause::Stuck, step.node,
                   step.closing.empty() ? step.anchor : step.closing.front()};
    }
    return failure;
}

} // namespace mattock
