#include "generators/flow/plan/outcome.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// Which nodes and links of one drawn flow are there.
struct KeptParts {
    std::vector<bool> nodes;
    std::vector<bool> links;

    bool operator==(const KeptParts&) const = default;
};

constexpr int neverEntered = -1;

/// For each node, the link by which the shortest walk from the start enters it. Locks are taken to open.
std::vector<int> entriesOf(const FlowSummary& summary, const KeptParts& kept)
{
    const FlowGraph& graph = summary.graph;
    std::vector<int> entries(graph.nodeCount(), neverEntered);
    std::vector<int> reached{summary.start};
    entries[summary.start] = graph.linkCount();
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int node = reached[next];
        for (const int link : graph.linksAt(node)) {
            const int other = graph.ends(link).other(node);
            const bool leads = !summary.flow->links[link].isOneWay || graph.ends(link).from == node;
            if (leads && kept.links[link] && kept.nodes[other] && entries[other] == neverEntered) {
                entries[other] = link;
                reached.push_back(other);
            }
        }
    }
    return entries;
}

/// Blames something that is left out along the way that `entries` give to the exit.
Problem describeLostExit(const FlowSummary& summary, const KeptParts& kept, const std::vector<int>& entries)
{
    const Flow& flow = *summary.flow;
    const std::string message = "when chance leaves it out, no way may be left to the exit; make its chance "
                                "100, or add a way round it that is certain";
    int node = summary.exit;
    while (kept.nodes[node] && kept.links[entries[node]]) {
        node = summary.graph.ends(entries[node]).other(node);
    }
    return kept.nodes[node] ? problemAt(flow, flow.links[entries[node]], "end-by-chance", message)
                            : problemAt(flow, flow.nodes[node], "end-by-chance", message);
}

/// Drops what chance has cut off. What never could be reached stays, for the check to report.
void dropCutOff(const FlowSummary& summary, KeptParts& kept)
{
    const KeptParts all{std::vector<bool>(kept.nodes.size(), true),
                        std::vector<bool>(kept.links.size(), true)};
    if (summary.start < 0 || kept == all) {
        return;
    }
    const std::vector<int> before = entriesOf(summary, all);
    const std::vector<int> after = entriesOf(summary, kept);
    const auto isLost = [&](int node) { return before[node] != neverEntered && after[node] == neverEntered; };
    if (summary.exit >= 0 && isLost(summary.exit)) {
        throw Failure{describeLostExit(summary, kept, before)};
    }
    for (int node = 0; node < countOf(kept.nodes); ++node) {
        kept.nodes[node] = kept.nodes[node] && !isLost(node);
    }
}

class FlowUnfolder {
public:
    FlowUnfolder(const FlowNesting& nesting, const FlowOutcome& outcome)
        : m_nesting{nesting}, m_outcome{outcome}
    {
    }

    Flow run(const FlowSummary& summary) &&
    {
        m_plan.name = summary.flow->name;
        const Span ends = addFlow({.summary = &summary}, m_outcome.dice);
        if (ends.first >= 0) {
            m_plan.nodes[ends.first].isStart = true;
        }
        if (ends.last >= 0) {
            m_plan.nodes[ends.last].isExit = true;
        }
        return std::move(m_plan);
    }

private:
    /// The rooms by which a node or a flow is entered and left.
    struct Span {
        int first = -1;
        int last = -1;
    };

    /// One use of a drawn flow.
    struct Instance {
        const FlowSummary* summary = nullptr;
        /// These are null or empty for the outermost.
        const Instance* outer = nullptr;
        /// What the node that stands for it says of its rooms.
        const FlowNode* model = nullptr;
        std::string prefix;
    };

    static std::string nameIn(const Instance& instance, const Opener& opener)
    {
        return instance.outer == nullptr || instance.summary->owns(opener)
                   ? instance.prefix + std::string{opener.name}
                   : nameIn(*instance.outer, opener);
    }

    /// What each room of a node is like.
    static FlowNode modelOf(const FlowNode& node, const FlowNode* outer)
    {
        const bool chooses = outer == nullptr || node.dig || !node.piece.empty() || !node.tags.empty();
        const FlowNode& chooser = chooses ? node : *outer;
        FlowNode model{.dig = chooser.dig,
                       .piece = chooser.piece,
                       .tags = chooser.tags,
                       .size = node.size || outer == nullptr ? node.size : outer->size,
                       .fields = node.fields};
        if (outer != nullptr) {
            model.fields.insert(outer->fields.begin(), outer->fields.end());
        }
        return model;
    }

    bool isByDice() const { return m_outcome.fill == FlowOutcome::Fill::ByDice; }

    bool keeps(int chance, bool isOdd, Rng dice) const
    {
        if (chance <= 0 || chance >= 100) {
            return chance > 0;
        }
        return isByDice() ? dice.percent(chance) : (m_outcome.fill == FlowOutcome::Fill::Fullest) != isOdd;
    }

    int lengthOf(const FlowNode& node, Rng dice) const
    {
        const int least = std::max(1, node.leastRooms);
        const int most = std::max(least, node.mostRooms);
        if (isByDice()) {
            return dice.between(least, most);
        }
        return m_outcome.fill == FlowOutcome::Fill::Fullest ? most : least;
    }

    static Rng diceOf(const FlowNode& node, const Rng& dice) { return dice.fork("node").fork(node.name); }

    KeptParts settle(const FlowSummary& summary, const Rng& dice) const
    {
        KeptParts kept;
        for (const FlowNode& node : summary.flow->nodes) {
            kept.nodes.push_back(
                keeps(node.chance, &node == m_outcome.oddNode, diceOf(node, dice).fork("chance")));
        }
        // Links between one pair must not all come out alike.
        std::map<std::pair<std::string_view, std::string_view>, std::uint64_t> earlier;
        for (const FlowLink& link : summary.flow->links) {
            kept.links.push_back(link.chance >= 100
                                 || keeps(link.chance, &link == m_outcome.oddLink,
                                          dice.fork("link").fork(link.from).fork(link.to).fork(
                                              earlier[{link.from, link.to}]++)));
        }
        dropCutOff(summary, kept);
        return kept;
    }

    /// One room or flow of a node's chain.
    Span addPart(const Instance& instance, const FlowNode& node, const FlowNode& model, const Rng& dice)
    {
        if (node.flows.empty()) {
            m_plan.nodes.push_back(model);
            return {countOf(m_plan.nodes) - 1, countOf(m_plan.nodes) - 1};
        }
        const std::string& name = isByDice() ? dice.fork("flow").pick(node.flows) : m_outcome.flowFor(node);
        return addFlow({&m_nesting.inner(name), &instance, &model, model.name + nodePartSeparator},
                       dice.fork("inside"));
    }

    Span addNode(const Instance& instance, const FlowNode& node, const Rng& dice)
    {
        FlowNode model = modelOf(node, instance.model);
        const int length = lengthOf(node, dice.fork("rooms"));
        Span span;
        for (int place = 1; place <= length; ++place) {
            model.name = instance.prefix + node.name;
            if (std::max(length, node.mostRooms) > 1) {
                model.name += fmt::format("{}{}", nodePartSeparator, place);
            }
            const Span part = addPart(instance, node, model, dice.fork(static_cast<std::uint64_t>(place)));
            if (place == 1) {
                span.first = part.first;
            } else {
                m_plan.links.push_back({m_plan.nodes[span.last].name, m_plan.nodes[part.first].name});
            }
            span.last = part.last;
        }
        FlowNode& last = m_plan.nodes[span.last];
        forEachOpener(node, [&](const Opener& opener) {
            (opener.isLever ? last.levers : last.keys).push_back(nameIn(instance, opener));
        });
        last.entities.insert(last.entities.end(), node.entities.begin(), node.entities.end());
        return span;
    }

    void addLink(const Instance& instance, FlowLink link, int from, int to)
    {
        link.from = m_plan.nodes[from].name;
        link.to = m_plan.nodes[to].name;
        link.chance = 100;
        if (!link.lock.empty()) {
            link.lock = nameIn(instance, {false, link.lock});
        }
        if (!link.gate.empty()) {
            link.gate = nameIn(instance, {true, link.gate});
        }
        m_plan.links.push_back(std::move(link));
    }

    /// The link of a node that was drawn the wrong way round, or -1. Without turning it, nothing would enter
    /// the node's first
    /// room, or all would and its other rooms would lie off the way.
    static int backwardLinkAt(const FlowSummary& summary, int node, const std::vector<int>& distances)
    {
        const std::vector<int>& links = summary.graph.linksAt(node);
        const auto entering =
            std::ranges::count_if(links, [&](int link) { return summary.graph.ends(link).to == node; });
        const bool lacksWayIn = entering == 0 && node != summary.start;
        const bool lacksWayOn =
            entering == countOf(links) && (node == summary.start || (entering > 1 && node != summary.exit));
        int best = -1;
        const auto merit = [&](int link) {
            return distances[summary.graph.ends(link).other(node)] * (lacksWayIn ? -1 : 1);
        };
        for (const int link : lacksWayIn || lacksWayOn ? std::span{links} : std::span<const int>{}) {
            if (!summary.flow->links[link].isOneWay && (best < 0 || merit(link) > merit(best))) {
                best = link;
            }
        }
        // Several ways to a dead end are as they were meant.
        return best >= 0 && lacksWayOn && merit(best) <= distances[node] ? -1 : best;
    }

    Span addFlow(const Instance& instance, const Rng& dice)
    {
        const FlowSummary& summary = *instance.summary;
        const Flow& flow = *summary.flow;
        const KeptParts kept = settle(summary, dice);
        std::vector<Span> spans(flow.nodes.size());
        for (int node = 0; node < countOf(flow.nodes); ++node) {
            if (kept.nodes[node]) {
                spans[node] = addNode(instance, flow.nodes[node], diceOf(flow.nodes[node], dice));
            }
        }
        const std::vector<int> distances =
            summary.start < 0 ? std::vector<int>(flow.nodes.size()) : linksFrom(summary.graph, summary.start);
        const auto roomFor = [&](int node, int link) {
            const Span span = spans[node];
            const bool isTurned = span.first != span.last && backwardLinkAt(summary, node, distances) == link;
            return (summary.graph.ends(link).from == node) != isTurned ? span.last : span.first;
        };
        for (int link = 0; link < countOf(flow.links); ++link) {
            const FlowGraph::Ends ends = summary.graph.ends(link);
            if (kept.links[link] && kept.nodes[ends.from] && kept.nodes[ends.to]) {
                addLink(instance, flow.links[link], roomFor(ends.from, link), roomFor(ends.to, link));
            }
        }
        return {summary.start < 0 ? -1 : spans[summary.start].first,
                summary.exit < 0 ? -1 : spans[summary.exit].last};
    }

    const FlowNesting& m_nesting;
    const FlowOutcome& m_outcome;
    Flow m_plan;
};

} // namespace

Flow unfoldedAs(const FlowSummary& summary, const FlowNesting& nesting, const FlowOutcome& outcome)
{
    return FlowUnfolder{nesting, outcome}.run(summary);
}

} // namespace mattock
