#include "generators/flow/layout/flow_layout.h"

#include "generators/flow/layout/layout_search.h"

namespace mattock {

std::variant<FlowLayout, NoLayout> layOut(const LayoutTask& task, const Rng& dice)
{
    const FlowGraph& graph = task.graph;
    const std::vector<int> blocks = blocksOfLinks(graph);
    const bool isBound =
        std::ranges::any_of(task.links, [](const LinkNeeds& link) { return link.direction.has_value(); });
    const std::int64_t unit = 2000 * std::int64_t{graph.linkCount() + 4};
    NoLayout failure;
    for (int attempt = 0; attempt < (task.longestHallway < 8 ? 400 : 24); ++attempt) {
        const Rng own = dice.fork(attempt);
        const std::optional<Rotations> rotations = planarRotations(graph, own.fork("drawing"));
        if (!rotations) {
            return NoLayout{NoLayout::Cause::Crossing};
        }
        const BuildingOrder order = buildingOrderOf(graph, *rotations, blocks, task.start, own.fork("order"));
        const int gap = std::min(std::max(0, attempt - 3), task.longestHallway / 8);
        const SearchManner manner{!isBound || attempt % 2 == 1, gap,
                                  unit * (task.longestHallway < 8 ? 1 : 1 + (attempt * attempt))};
        SearchResult result = searchLayout(task, order, manner, own.fork("search"));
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
