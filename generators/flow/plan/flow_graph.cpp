#include "generators/flow/plan/flow_graph.h"

#include <fmt/core.h>

#include <map>

namespace mattock {

int FlowGraph::addNode()
{
    m_linksAt.emplace_back();
    return nodeCount() - 1;
}

int FlowGraph::addLink(int from, int to)
{
    m_linksAt[from].push_back(linkCount());
    m_linksAt[to].push_back(linkCount());
    m_links.push_back({from, to});
    return linkCount() - 1;
}

FlowGraph graphOf(const Flow& flow)
{
    std::map<std::string_view, int> numbers;
    for (int number = 0; const FlowNode& node : flow.nodes) {
        numbers.emplace(node.name, number++);
    }
    FlowGraph graph{countOf(flow.nodes)};
    for (const FlowLink& link : flow.links) {
        const auto numberOf = [&](const std::string& name) {
            const auto found = numbers.find(name);
            if (found == numbers.end()) {
                throw Failure{
                    problemAt(flow, link, "missing-node", fmt::format("there is no node '{}'", name))};
            }
            return found->second;
        };
        const int from = numberOf(link.from);
        graph.addLink(from, numberOf(link.to));
    }
    return graph;
}

std::vector<int> linksFrom(const FlowGraph& graph, int origin)
{
    std::vector<int> distances(graph.nodeCount(), -1);
    std::vector<int> reached{origin};
    distances[origin] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int node = reached[next];
        for (const int link : graph.linksAt(node)) {
            if (const int other = graph.ends(link).other(node); distances[other] < 0) {
                distances[other] = distances[node] + 1;
                reached.push_back(other);
            }
        }
    }
    return distances;
}

Problem problemAt(const Flow& flow, const FlowNode& node, std::string rule, std::string message)
{
    return {.rule = std::move(rule), .message = std::move(message), .inFlow = {flow.name, {node.name}}};
}

Problem problemAt(const Flow& flow, const FlowLink& link, std::string rule, std::string message)
{
    return {.rule = std::move(rule),
            .message = std::move(message),
            .inFlow = {.flow = flow.name, .links = {{link.from, link.to}}}};
}

} // namespace mattock
