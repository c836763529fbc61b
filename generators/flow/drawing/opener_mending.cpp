#include "generators/flow/drawing/opener_mending.h"

#include "generators/flow/plan/flow_graph.h"

#include <set>

namespace mattock {

namespace {

/// With the empty name, which a link without a lock or a gate needs.
std::set<std::string> openersHeldIn(const Flow& flow, const std::vector<int>& nodes)
{
    std::set<std::string> held{""};
    for (const int node : nodes) {
        held.insert(flow.nodes[node].keys.begin(), flow.nodes[node].keys.end());
        held.insert(flow.nodes[node].levers.begin(), flow.nodes[node].levers.end());
    }
    return held;
}

/// Walks on from the nodes that have been reached. Returns a link at which that ends for want of a key or
/// a lever, and the node before it.
std::optional<std::pair<int, int>> walkOnToBarrier(const Flow& flow, const FlowGraph& graph,
                                                   std::vector<int>& reached)
{
    for (;;) {
        const std::size_t before = reached.size();
        const std::set<std::string> held = openersHeldIn(flow, reached);
        std::optional<std::pair<int, int>> barred;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const int node = reached[next];
            for (const int number : graph.linksAt(node)) {
                const FlowLink& link = flow.links[number];
                const int other = graph.ends(number).other(node);
                const bool leadsOn =
                    !contains(reached, other) && (!link.isOneWay || other == graph.ends(number).to);
                if (leadsOn && held.contains(link.lock) && held.contains(link.gate)) {
                    reached.push_back(other);
                } else if (leadsOn) {
                    barred = {number, node};
                }
            }
        }
        if (reached.size() == before) {
            return barred;
        }
    }
}

} // namespace

int dropIdleMechanisms(Flow& flow, FlowMechanism mechanism)
{
    std::set<std::string> held;
    std::set<std::string> needed;
    for (const FlowNode& node : flow.nodes) {
        held.insert((node.*mechanism.openers).begin(), (node.*mechanism.openers).end());
    }
    for (FlowLink& link : flow.links) {
        if (std::string& name = link.*mechanism.barrier; held.contains(name)) {
            needed.insert(name);
        } else {
            name.clear();
        }
    }
    for (FlowNode& node : flow.nodes) {
        std::erase_if(node.*mechanism.openers,
                      [&](const std::string& name) { return !needed.contains(name); });
    }
    return countOf(held) - countOf(needed);
}

int bringOpenersInReach(Flow& flow, int start)
{
    const FlowGraph graph = graphOf(flow);
    std::vector<int> reached{start};
    int moved = 0;
    while (const auto barred = walkOnToBarrier(flow, graph, reached)) {
        for (const FlowMechanism mechanism : {keysAndLocks, leversAndGates}) {
            const std::string& name = flow.links[barred->first].*mechanism.barrier;
            const auto holds = [&](int node) { return contains(flow.nodes[node].*mechanism.openers, name); };
            if (name.empty() || std::ranges::any_of(reached, holds)) {
                continue;
            }
            for (FlowNode& node : flow.nodes) {
                std::erase(node.*mechanism.openers, name);
            }
            (flow.nodes[barred->second].*mechanism.openers).push_back(name);
            ++moved;
        }
    }
    return moved;
}

} // namespace mattock
