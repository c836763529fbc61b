#include "generators/flow/plan/unfolding.h"

#include "generators/flow/plan/outcome.h"
#include "generators/flow/plan/part_check.h"

namespace mattock {

namespace {

bool leavesAnythingOpen(const Flow& flow)
{
    const auto isOpen = [](const FlowNode& node) {
        return node.chance < 100 || node.leastRooms > 1 || node.mostRooms > 1 || !node.flows.empty();
    };
    return std::ranges::any_of(flow.nodes, isOpen)
           || std::ranges::any_of(flow.links, [](const FlowLink& link) { return link.chance < 100; });
}

} // namespace

Flow unfolded(const Flow& flow, const Project& project, const Rng& dice)
{
    if (!leavesAnythingOpen(flow)) {
        Problems problems;
        checkFlowSize(flow, problems);
        checkFlowEnds(flow, problems);
        requireNoErrors(problems);
        return flow;
    }
    requireNoErrors(findMalformed(flow));
    FlowNesting nesting{project};
    const FlowSummary summary = nesting.summaryOf(flow);
    return unfoldedAs(summary, nesting, {.dice = dice});
}

} // namespace mattock
