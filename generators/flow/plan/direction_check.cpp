#include "generators/flow/plan/direction_check.h"

#include "generators/flow/plan/part_check.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// The links of a circle in which each node lies further towards `side` than the last; none if there is none.
std::vector<int> circleTowards(Side side, const Flow& plan, const FlowGraph& graph)
{
    const auto leadsOn = [&](int link, int node) {
        const FlowLink& own = plan.links[link];
        return !own.isStairs && own.from != own.to
               && own.direction == (graph.ends(link).from == node ? side : opposite(side));
    };
    // Peel off the nodes with nothing beyond them. From any that is left, a link leads on to another such.
    std::vector<int> onward(graph.nodeCount());
    std::vector<int> peeled;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        onward[node] = static_cast<int>(
            std::ranges::count_if(graph.linksAt(node), [&](int link) { return leadsOn(link, node); }));
        if (onward[node] == 0) {
            peeled.push_back(node);
        }
    }
    for (std::size_t next = 0; next < peeled.size(); ++next) {
        for (const int link : graph.linksAt(peeled[next])) {
            if (const int other = graph.ends(link).other(peeled[next]);
                leadsOn(link, other) && --onward[other] == 0) {
                peeled.push_back(other);
            }
        }
    }
    if (countOf(peeled) == graph.nodeCount()) {
        return {};
    }
    std::vector<int> walk;
    std::vector<int> leftAt(graph.nodeCount(), -1);
    auto node = static_cast<int>(std::ranges::max_element(onward) - onward.begin());
    while (leftAt[node] < 0) {
        leftAt[node] = countOf(walk);
        walk.push_back(*std::ranges::find_if(graph.linksAt(node), [&](int link) {
            return leadsOn(link, node) && onward[graph.ends(link).other(node)] > 0;
        }));
        node = graph.ends(walk.back()).other(node);
    }
    walk.erase(walk.begin(), walk.begin() + leftAt[node]);
    return walk;
}

} // namespace

void checkPlanDirections(const Flow& plan, const FlowGraph& graph, Problems& problems)
{
    if (std::ranges::none_of(plan.links, [](const FlowLink& link) { return link.direction.has_value(); })) {
        return;
    }
    for (const Side side : {Side::Right, Side::Down}) {
        std::vector<int> circle = circleTowards(side, plan, graph);
        if (circle.empty()) {
            continue;
        }
        // The one that was drawn last is the likeliest slip.
        std::ranges::sort(circle, std::greater{});
        const FlowLink& last = plan.links[circle[0]];
        const FlowLink& other = plan.links[circle[1]];
        constexpr std::array<std::string_view, 4> words{"north", "east", "south", "west"};
        Problem problem = problemAt(
            plan, last, "direction-clash",
            fmt::format("it puts '{}' {} of '{}', but {}{} the other way round; free one of their directions",
                        last.to, words.at(indexOf(last.direction.value_or(side))), last.from,
                        describeLink(other.from, other.to),
                        circle.size() > 2 ? fmt::format(" and {} more put them", circle.size() - 2)
                                          : std::string{" puts them"}));
        problem.inFlow.links = transformed(
            circle, [&plan](int link) { return std::pair{plan.links[link].from, plan.links[link].to}; });
        problems.push_back(std::move(problem));
    }
}

} // namespace mattock
