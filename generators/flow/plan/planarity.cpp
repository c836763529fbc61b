#include "generators/flow/plan/planarity.h"

// Or an older Boost would use std::unary_function, which libc++ has dropped.
#define BOOST_NO_CXX98_FUNCTION_BASE

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

#include <numeric>

namespace mattock {

namespace {

using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                         boost::property<boost::edge_index_t, int>>;
using BoostEdge = BoostGraph::edge_descriptor;

std::vector<int> numbersBelow(int count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// Boost's edge N is the link `order[N]`.
BoostGraph boostGraphOf(const FlowGraph& graph, const std::vector<int>& order)
{
    BoostGraph result(graph.nodeCount());
    for (int index = 0; const int link : order) {
        boost::add_edge(graph.ends(link).from, graph.ends(link).to, index++, result);
    }
    return result;
}

/// One link for each pair of nodes that has any, and for each link those that run beside it.
struct Bundles {
    std::vector<int> firsts;
    std::vector<std::vector<int>> others;
};

Bundles bundlesOf(const FlowGraph& graph, const std::vector<int>& order)
{
    Bundles bundles{.others = std::vector<std::vector<int>>(graph.linkCount())};
    std::map<std::pair<int, int>, int> firstOfPair;
    for (const int link : order) {
        const auto [from, to] = graph.ends(link);
        const auto [first, isNew] = firstOfPair.try_emplace(std::minmax(from, to), link);
        (isNew ? bundles.firsts : bundles.others[first->second]).push_back(link);
    }
    return bundles;
}

} // namespace

std::optional<Rotations> planarRotations(const FlowGraph& graph, Rng dice)
{
    std::vector<int> order = numbersBelow(graph.linkCount());
    dice.shuffle(order);
    const Bundles bundles = bundlesOf(graph, order);
    const BoostGraph simple = boostGraphOf(graph, bundles.firsts);
    std::vector<std::vector<BoostEdge>> embedding(graph.nodeCount());
    const bool isPlanar =
        boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = simple,
                                            boost::boyer_myrvold_params::embedding = embedding.data());
    if (!isPlanar) {
        return std::nullopt;
    }
    const bool isMirrored = dice.percent(50);
    Rotations rotations(graph.nodeCount());
    for (int node = 0; node < graph.nodeCount(); ++node) {
        std::vector<int>& around = rotations[node];
        for (const BoostEdge& edge : embedding[node]) {
            const int link = bundles.firsts[boost::get(boost::edge_index, simple, edge)];
            const std::vector<int>& others = bundles.others[link];
            const int first = countOf(around);
            around.insert(around.end(), others.begin(), others.end());
            around.push_back(link);
            // Links that run side by side come in opposite orders at their two ends.
            if (graph.ends(link).from == node) {
                std::reverse(around.begin() + first, around.end());
            }
        }
        if (isMirrored) {
            std::ranges::reverse(around);
        }
    }
    return rotations;
}

std::vector<int> crossingLinks(const FlowGraph& graph)
{
    // The least that cannot be drawn has nine links.
    if (graph.linkCount() < 9) {
        return {};
    }
    const std::vector<int> links = bundlesOf(graph, numbersBelow(graph.linkCount())).firsts;
    const BoostGraph simple = boostGraphOf(graph, links);
    std::vector<BoostEdge> witness;
    boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = simple,
                                        boost::boyer_myrvold_params::kuratowski_subgraph =
                                            std::back_inserter(witness));
    std::vector<int> crossing = transformed(
        witness, [&](const BoostEdge& edge) { return links[boost::get(boost::edge_index, simple, edge)]; });
    std::ranges::sort(crossing);
    return crossing;
}

std::vector<int> blocksOfLinks(const FlowGraph& graph)
{
    const Bundles bundles = bundlesOf(graph, numbersBelow(graph.linkCount()));
    const BoostGraph simple = boostGraphOf(graph, bundles.firsts);
    std::vector<int> ofEdges(bundles.firsts.size());
    boost::biconnected_components(
        simple, boost::make_iterator_property_map(ofEdges.begin(), boost::get(boost::edge_index, simple)));
    std::vector<int> blocks(graph.linkCount());
    for (int edge = 0; const int first : bundles.firsts) {
        blocks[first] = ofEdges[edge++];
        for (const int other : bundles.others[first]) {
            blocks[other] = blocks[first];
        }
    }
    return blocks;
}

} // namespace mattock
