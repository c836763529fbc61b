#include "generators/flow/plan/flow_check.h"
#include "generators/flow/plan/part_check.h"
#include "generators/flow/plan/planarity.h"
#include "model/text.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// Finds links without which the rest need not cross. Links between one pair of nodes only help together, so
/// the search takes the first of them for all.
class CrossingSearch {
public:
    CrossingSearch(const Flow& plan, const FlowGraph& graph)
        : m_plan{plan},
          m_graph{graph},
          m_alike(graph.linkCount()),
          m_testsLeft{std::max(40, 100'000 / (graph.linkCount() + 1))}
    {
        std::map<std::pair<int, int>, int> firsts;
        for (int link = 0; link < graph.linkCount(); ++link) {
            const FlowGraph::Ends ends = graph.ends(link);
            if (!plan.links[link].isStairs && ends.from != ends.to) {
                ++m_alike[firsts.try_emplace(std::minmax(ends.from, ends.to), link).first->second];
            }
        }
    }

    /// In the order of their numbers. Each call takes the links in a new order, so that the crossings which
    /// it finds have little in common but their cause.
    std::vector<int> crossingWithout(const std::vector<int>& removed)
    {
        --m_testsLeft;
        FlowGraph flat{m_graph.nodeCount()};
        std::vector<int> numbers;
        for (int link = 0; link < m_graph.linkCount(); ++link) {
            if (m_alike[link] > 0 && !contains(removed, link)) {
                numbers.push_back(link);
            }
        }
        m_dice.shuffle(numbers);
        for (const int link : numbers) {
            flat.addLink(m_graph.ends(link).from, m_graph.ends(link).to);
        }
        std::vector<int> crossing =
            transformed(crossingLinks(flat), [&numbers](int link) { return numbers[link]; });
        std::ranges::sort(crossing);
        return crossing;
    }

    /// As few links as are quickly found that end all crossing; none if it takes many.
    std::vector<int> cureFor(std::vector<int> crossing)
    {
        std::vector<int> removed;
        while (!crossing.empty()) {
            if (countOf(removed) == mostInCure || m_testsLeft <= 0) {
                return {};
            }
            removed.push_back(lastCure(crossing, removed).value_or(candidatesAmong(crossing).back()));
            crossing = crossingWithout(removed);
        }
        for (const int link : std::vector<int>{removed}) {
            std::vector<int> fewer = removed;
            std::erase(fewer, link);
            if (!fewer.empty() && crossingWithout(fewer).empty()) {
                removed = std::move(fewer);
            }
        }
        return removed;
    }

    /// The likeliest slip comes last: a link that is alone between its nodes, and drawn late.
    std::vector<int> candidatesAmong(std::vector<int> links) const
    {
        if (!std::ranges::all_of(links, [this](int link) { return liesInNode(link); })) {
            std::erase_if(links, [this](int link) { return liesInNode(link); });
        }
        std::ranges::sort(links, {}, [this](int link) { return std::pair{-m_alike[link], link}; });
        return links;
    }

    std::string describeAll(int link) const
    {
        const FlowLink& own = m_plan.links[link];
        return m_alike[link] == 1
                   ? describeLink(own.from, own.to)
                   : fmt::format("the {} links between '{}' and '{}'", m_alike[link], own.from, own.to);
    }

    bool isAlone(int link) const { return m_alike[link] == 1; }

private:
    static constexpr int mostInCure = 6;

    /// Whether it joins two rooms that one drawn node stands for, so that the designer cannot mark it there.
    bool liesInNode(int link) const
    {
        const FlowLink& own = m_plan.links[link];
        const std::size_t cut = own.from.find(nodePartSeparator);
        return cut != std::string::npos && own.to.starts_with(std::string_view{own.from}.substr(0, cut + 1));
    }

    /// One more link that ends all crossing. It must be a part of every crossing that is found on the way.
    std::optional<int> lastCure(const std::vector<int>& crossing, std::vector<int> removed)
    {
        std::vector<int> candidates = candidatesAmong(crossing);
        removed.push_back(0);
        while (!candidates.empty() && m_testsLeft > 0) {
            removed.back() = candidates.back();
            const std::vector<int> left = crossingWithout(removed);
            if (left.empty()) {
                return removed.back();
            }
            std::erase_if(candidates, [&left](int link) { return !std::ranges::binary_search(left, link); });
        }
        return std::nullopt;
    }

    const Flow& m_plan;
    const FlowGraph& m_graph;
    /// For the first link between two nodes, how many there are; 0 for the others, and for stairs.
    std::vector<int> m_alike;
    int m_testsLeft;
    Rng m_dice{0};
};

} // namespace

std::optional<Problem> findCrossing(const Flow& plan, const FlowGraph& graph)
{
    CrossingSearch search{plan, graph};
    std::vector<int> links = search.crossingWithout({});
    if (links.empty()) {
        return std::nullopt;
    }
    const std::vector<int> cure = search.cureFor(links);
    const int first = cure.empty() ? search.candidatesAmong(links).back() : cure.front();
    std::vector<std::string> names =
        transformed(cure, [&search](int link) { return search.describeAll(link); });
    if (cure.empty()) {
        names = {"it", "others"};
    } else if (search.isAlone(first)) {
        names.front() = "it";
    }
    Problem problem = problemAt(
        plan, plan.links[first], "links-cross",
        fmt::format("it is one of {} links that cannot be laid out without a crossing; mark {} as stairs, or "
                    "remove {}",
                    links.size(), listed(names), cure.size() == 1 && search.isAlone(first) ? "it" : "them"));
    std::erase_if(links, [&cure](int link) { return contains(cure, link); });
    links.insert(links.begin(), cure.begin(), cure.end());
    for (const int link : links) {
        if (link != first) {
            problem.inFlow.links.emplace_back(plan.links[link].from, plan.links[link].to);
        }
    }
    return problem;
}

} // namespace mattock
