#include "generators/flow/plan/nesting.h"

#include "generators/flow/plan/part_check.h"
#include "model/limits.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::int64_t roomsAtMost(const FlowNode& node)
{
    return std::max({1, node.leastRooms, node.mostRooms});
}

/// Empty if it is within the limits.
std::string describeExcess(const FlowSummary& summary)
{
    if (summary.rooms > limits::flowNodes) {
        return fmt::format("{} rooms", limits::flowNodes);
    }
    if (summary.links > limits::flowLinks) {
        return fmt::format("{} links", limits::flowLinks);
    }
    return summary.things > limits::entities ? fmt::format("{} entities", limits::entities) : std::string{};
}

} // namespace

Problems findMalformed(const Flow& flow)
{
    Problems problems;
    checkFlowSize(flow, problems);
    if (problems.empty()) {
        checkNodeNames(flow, problems);
        checkLinkEnds(flow, problems);
        checkFlowEnds(flow, problems);
        checkLinkTraits(flow, problems);
    }
    return problems;
}

FlowSummary FlowNesting::summaryOf(const Flow& outermost)
{
    return summarize(outermost, {});
}

void FlowNesting::study(const Flow& outermost, const FlowNode& node, const std::string& inner)
{
    enter(inner, {{&outermost, &node}});
}

void FlowNesting::fail(const Trail& trail, Problem problem)
{
    if (trail.empty() || problem.inFlow.flow == trail.front().flow->name) {
        throw Failure{std::move(problem)};
    }
    throw Failure{problemAt(*trail.front().flow, *trail.front().node, problem.rule,
                            "a flow inside it cannot be used: " + describe(problem))};
}

const FlowSummary& FlowNesting::enter(const std::string& name, const Trail& trail)
{
    const auto failAt = [&trail](const Step& step, std::string rule, std::string message) {
        fail(trail, problemAt(*step.flow, *step.node, std::move(rule), std::move(message)));
    };
    for (const Step& step : trail) {
        if (step.flow->name == name) {
            const std::string& last = trail.back().flow->name;
            failAt(step, "flow-in-itself",
                   fmt::format("it makes the flow hold itself; take '{}' out of the flows that {} stands for",
                               name,
                               last == name ? std::string{"it"}
                                            : fmt::format("'{}' in '{}'", trail.back().node->name, last)));
        }
    }
    const Flow* flow = m_project->find<Flow>(name);
    if (flow == nullptr) {
        fail(trail, problemAt(*trail.back().flow, *trail.back().node, "missing-flow",
                              fmt::format("there is no flow '{}'; draw it, or choose another", name)));
    }
    const auto known = m_inner.find(name);
    if (countOf(trail) + (known != m_inner.end() ? known->second.height : 0) > mostDepth) {
        failAt(trail.front(), "flow-too-large",
               fmt::format("flows lie more than {} deep inside it; draw some of them in place", mostDepth));
    }
    if (known != m_inner.end()) {
        return known->second;
    }
    if (const Problems problems = findMalformed(*flow); !problems.empty()) {
        fail(trail, problems.front());
    }
    return m_inner.emplace(flow->name, summarize(*flow, trail)).first->second;
}

void FlowNesting::addNode(FlowSummary& summary, const FlowNode& node, const Trail& trail)
{
    std::int64_t rooms = 1;
    std::int64_t links = 0;
    std::int64_t things = 0;
    for (const std::string& name : node.flows) {
        Trail deeper = trail;
        deeper.push_back({summary.flow, &node});
        const FlowSummary& part = enter(name, deeper);
        rooms = std::max(rooms, part.rooms);
        links = std::max(links, part.links);
        things = std::max(things, part.things);
        summary.height = std::max(summary.height, part.height + 1);
        summary.choices = std::max({summary.choices, part.choices, countOf(node.flows)});
        std::ranges::set_difference(part.held, part.used, std::inserter(summary.held, summary.held.end()));
        std::ranges::set_difference(part.used, part.held, std::inserter(summary.used, summary.used.end()));
    }
    forEachOpener(node, [&summary](const Opener& opener) { summary.held.insert(opener); });
    const std::int64_t count = roomsAtMost(node);
    summary.rooms += count * rooms;
    summary.links += (count * (links + 1)) - 1;
    summary.things +=
        (count * things) + std::ssize(node.entities) + std::ssize(node.keys) + std::ssize(node.levers);
}

FlowSummary FlowNesting::summarize(const Flow& flow, const Trail& trail)
{
    FlowSummary summary{.flow = &flow,
                        .graph = graphOf(flow),
                        .start = nodeWith(flow, &FlowNode::isStart),
                        .exit = nodeWith(flow, &FlowNode::isExit),
                        .links = std::ssize(flow.links)};
    const FlowNode* largest = nullptr;
    std::int64_t largestRooms = 0;
    for (const FlowNode& node : flow.nodes) {
        const std::int64_t before = summary.rooms;
        addNode(summary, node, trail);
        if (summary.rooms - before > largestRooms) {
            largest = &node;
            largestRooms = summary.rooms - before;
        }
    }
    if (const std::string excess = describeExcess(summary); !excess.empty() && largest != nullptr) {
        fail(trail, problemAt(flow, *largest, "flow-too-large",
                              fmt::format("it lets the flow unfold into more than {}, which is the most that "
                                          "a flow may have; have it stand for fewer rooms",
                                          excess)));
    }
    for (const FlowLink& link : flow.links) {
        if (const std::optional<Opener> opener = openerOf(link); opener) {
            summary.used.insert(*opener);
        }
    }
    return summary;
}

} // namespace mattock
