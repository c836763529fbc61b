#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "generators/flow/plan/openers.h"
#include "model/project/project.h"

#include <set>

namespace mattock {

/// What is true of a flow and the flows inside it, however they unfold. It points into them.
struct FlowSummary {
    const Flow* flow = nullptr;
    FlowGraph graph;
    /// -1 where an outermost flow lacks it.
    int start = -1;
    int exit = -1;
    /// Its own keys and levers, and those that the flows inside it share with it.
    std::set<Opener> held;
    std::set<Opener> used;
    /// The most that it can unfold into.
    std::int64_t rooms = 0;
    std::int64_t links = 0;
    std::int64_t things = 0;
    /// How deep flows lie inside it.
    int height = 0;
    /// The longest list of flows that any node chooses from.
    int choices = 0;

    /// Whether each instance of it has that key or lever to itself.
    bool owns(const Opener& opener) const { return held.contains(opener) && used.contains(opener); }
};

/// Studies each flow inside a flow once. Its `Failure`s lie on the outermost flow.
class FlowNesting {
public:
    static constexpr int mostDepth = 32;

    explicit FlowNesting(const Project& project) : m_project{&project} {}

    /// Throws if a flow inside it is missing, malformed or holds itself, or if it can grow too large.
    FlowSummary summaryOf(const Flow& outermost);
    /// The same for one of the flows that `node` stands for.
    void study(const Flow& outermost, const FlowNode& node, const std::string& inner);
    /// Of a flow that has been studied.
    const FlowSummary& inner(std::string_view name) const { return m_inner.at(name); }

private:
    struct Step {
        const Flow* flow = nullptr;
        const FlowNode* node = nullptr;
    };
    /// The nodes that lead to a flow, outermost first.
    using Trail = std::vector<Step>;

    [[noreturn]] static void fail(const Trail& trail, Problem problem);
    FlowSummary summarize(const Flow& flow, const Trail& trail);
    void addNode(FlowSummary& summary, const FlowNode& node, const Trail& trail);
    const FlowSummary& enter(const std::string& name, const Trail& trail);

    const Project* m_project;
    std::map<std::string_view, FlowSummary> m_inner;
};

/// What keeps a drawn flow from being unfolded, the flows inside it aside.
Problems findMalformed(const Flow& flow);

} // namespace mattock
