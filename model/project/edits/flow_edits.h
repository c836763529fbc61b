#pragma once

#include "model/problems/problem.h"
#include "model/project/flow.h"

namespace mattock {

/// Some nodes and links of a flow, by their places in its lists. They keep the order of being chosen.
struct FlowParts {
    std::vector<int> nodes;
    std::vector<int> links;

    bool operator==(const FlowParts&) const = default;

    bool empty() const { return nodes.empty() && links.empty(); }
};

/// How far apart the middles of neighbouring nodes are in a tidy drawing. A node's `at` is in pixels.
inline constexpr Size nodePitch{160, 96};

/// A start and an exit, linked.
Flow newFlow(std::string name);

/// All of it that has a bearing on a level.
Flow withoutPlaces(Flow flow);

/// For each link, the numbers of its `from` and its `to`; -1 for a node that is not there.
std::vector<std::pair<int, int>> endsOfLinks(const Flow& flow);

/// What a problem speaks of, traced back to the flow as it is drawn.
FlowParts partsAt(const Flow& flow, const FlowPlace& place);

// These return the number of what they add.
int addNode(Flow& flow, Point at);
int addLink(Flow& flow, int from, int to);
/// Puts a new node in the middle of a link. What bars the link stays on its first half, and its chance
/// becomes the node's.
int splitLink(Flow& flow, int link, Point at);

/// Its links follow.
void renameNode(Flow& flow, int node, const std::string& name);
void moveNodes(Flow& flow, const std::vector<int>& nodes, Point by);
/// Gives `node` a role that only one may have: `&FlowNode::isStart` or `&FlowNode::isExit`.
void giveRole(Flow& flow, int node, bool FlowNode::* role);
/// The rooms keep their sides of each other.
void reverseLink(FlowLink& link);
/// A node takes its links with it.
void removeParts(Flow& flow, const FlowParts& parts);

/// The nodes of `parts`, the ends of its links, and all links between the former.
Flow excerptOf(const Flow& flow, const FlowParts& parts);
/// Adds all of `excerpt` under free names. A flow that has a start or an exit gets no second one.
FlowParts pasteInto(Flow& flow, Flow excerpt);

} // namespace mattock
