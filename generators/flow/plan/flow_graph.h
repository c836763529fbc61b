#pragma once

#include "model/problems/problem.h"
#include "model/project/flow.h"

#include <vector>

namespace mattock {

/// Numbered nodes, and the links between them.
class FlowGraph {
public:
    struct Ends {
        int from = 0;
        int to = 0;

        int other(int node) const { return node == from ? to : from; }
    };

    explicit FlowGraph(int nodes = 0) : m_linksAt(nodes) {}

    int nodeCount() const { return countOf(m_linksAt); }
    int linkCount() const { return countOf(m_links); }
    Ends ends(int link) const { return m_links[link]; }
    const std::vector<int>& linksAt(int node) const { return m_linksAt[node]; }

    int addNode();
    int addLink(int from, int to);

private:
    std::vector<Ends> m_links;
    std::vector<std::vector<int>> m_linksAt;
};

/// In the flow's own order. Throws a `Failure` for a link to a node that is not there.
FlowGraph graphOf(const Flow& flow);

/// The fewest links from `origin` to each node, in either direction; -1 where there is no way.
std::vector<int> linksFrom(const FlowGraph& graph, int origin);

Problem problemAt(const Flow& flow, const FlowNode& node, std::string rule, std::string message);
Problem problemAt(const Flow& flow, const FlowLink& link, std::string rule, std::string message);

} // namespace mattock
