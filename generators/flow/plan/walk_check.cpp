#include "generators/flow/plan/walk_check.h"

#include "generators/flow/plan/openers.h"
#include "generators/flow/plan/part_check.h"
#include "model/map/checks/route_graph.h"
#include "model/text.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace mattock {

namespace {

class PlanWalks {
public:
    PlanWalks(const Flow& plan, const FlowGraph& graph, Problems& problems)
        : m_plan{plan},
          m_graph{graph},
          m_problems{problems},
          m_start{nodeWith(plan, &FlowNode::isStart)},
          m_routes{.places = graph.nodeCount()}
    {
    }

    void run()
    {
        addKeys();
        addWays();
        const int exit = nodeWith(m_plan, &FlowNode::isExit);
        const Routes routes = findRoutes(m_routes, m_start, exit < 0 ? m_start : exit);
        if (contains(routes.isReached, false) || !routes.shutWays.empty()) {
            const std::vector<bool> isLinkedUp = reachedWithout(std::nullopt);
            reportUnlinked(isLinkedUp);
            reportShut(routes, isLinkedUp);
        }
        if (exit >= 0) {
            for (const RouteTrap& trap : routes.traps) {
                reportTrap(trap);
            }
        }
        if (!routes.isComplete && routes.traps.empty()) {
            m_problems.push_back({.severity = Severity::Warning,
                                  .rule = "too-tangled",
                                  .message =
                                      "its keys and one-way links allow too many walks to try them all, "
                                      "so a player may get stuck; use fewer of either",
                                  .inFlow = {m_plan.name}});
        }
    }

private:
    /// Each costs a walk of the whole plan.
    static constexpr int mostShutKeys = 16;

    void addKeys()
    {
        for (int node = 0; node < m_graph.nodeCount(); ++node) {
            forEachOpener(m_plan.nodes[node], [&](const Opener& opener) {
                const auto [entry, isNew] = m_numbers.try_emplace(opener, countOf(m_openers));
                if (isNew) {
                    m_openers.push_back(opener);
                }
                m_routes.keys.push_back({entry->second, node});
            });
        }
    }

    /// A lock with no key is reported and then taken as open, so that what lies behind it is not blamed too.
    void addWays()
    {
        std::map<Opener, int> reported;
        m_routes.ways.reserve(m_plan.links.size());
        for (int number = 0; const FlowLink& link : m_plan.links) {
            const FlowGraph::Ends ends = m_graph.ends(number++);
            m_routes.ways.push_back({ends.from, ends.to, link.isOneWay});
            const std::optional<Opener> opener = openerOf(link);
            if (!opener) {
                continue;
            }
            if (const auto held = m_numbers.find(*opener); held != m_numbers.end()) {
                m_routes.ways.back().key = held->second;
            } else if (const auto [first, isNew] = reported.try_emplace(*opener, countOf(m_problems));
                       isNew) {
                m_problems.push_back(
                    problemAt(m_plan, link, "missing-" + opener->noun(),
                              fmt::format("no node holds {}; put it in one, or take the {} off",
                                          opener->title(), opener->barrier())));
            } else {
                m_problems[first->second].inFlow.links.emplace_back(link.from, link.to);
            }
        }
    }

    /// Where one gets with every key but that one.
    std::vector<bool> reachedWithout(std::optional<int> key) const
    {
        RouteGraph open{.places = m_routes.places};
        for (const RouteGraph::Way& way : m_routes.ways) {
            if (!key || way.key != key) {
                open.ways.push_back({way.from, way.to, way.isOneWay});
            }
        }
        // A goal that nothing leads to spares the search for traps.
        const int nowhere = open.places++;
        return findRoutes(open, m_start, nowhere).isReached;
    }

    /// One problem for each group of nodes that hang together.
    void reportUnlinked(const std::vector<bool>& isLinkedUp)
    {
        std::vector<bool> isDone = isLinkedUp;
        for (int first = 0; first < m_graph.nodeCount(); ++first) {
            if (isDone[first]) {
                continue;
            }
            isDone[first] = true;
            std::vector<int> group{first};
            std::optional<int> wayOut;
            for (std::size_t next = 0; next < group.size(); ++next) {
                for (const int link : m_graph.linksAt(group[next])) {
                    const int other = m_graph.ends(link).other(group[next]);
                    if (isLinkedUp[other]) {
                        wayOut = wayOut.value_or(link);
                    } else if (!isDone[other]) {
                        isDone[other] = true;
                        group.push_back(other);
                    }
                }
            }
            reportGroup(std::move(group), wayOut);
        }
    }

    void reportGroup(std::vector<int> group, std::optional<int> wayOut)
    {
        const std::string others =
            group.size() > 1 ? fmt::format(" or to the {} beyond it", counted(countOf(group) - 1, "room"))
                             : std::string{};
        Problem problem{.rule = "unreachable-node", .inFlow = {m_plan.name}};
        if (wayOut) {
            const FlowLink& link = m_plan.links[*wayOut];
            std::iter_swap(group.begin(), std::ranges::find(group, m_graph.ends(*wayOut).from));
            problem.inFlow.links.emplace_back(link.from, link.to);
            problem.message =
                fmt::format("no way leads from the start to it{}, as its link to '{}' is one-way; "
                            "turn that round, or add a way in",
                            others, link.to);
        } else {
            problem.message =
                fmt::format("no way leads from the start to it{}; link it up, or remove it", others);
        }
        problem.inFlow.nodes = transformed(group, [this](int node) { return m_plan.nodes[node].name; });
        m_problems.push_back(std::move(problem));
    }

    /// A key that lies behind another's lock is only blamed if no key has a fault of its own.
    void reportShut(const Routes& routes, const std::vector<bool>& isLinkedUp)
    {
        Problems own;
        Problems knockOn;
        std::set<int> tried;
        for (const int way : routes.shutWays) {
            const int key = m_routes.ways[way].key.value_or(0);
            if (countOf(tried) == mostShutKeys || !tried.insert(key).second) {
                continue;
            }
            const FlowLink& link = m_plan.links[way];
            const Opener& opener = m_openers[key];
            const std::string barrier =
                fmt::format("its {} on {}", opener.barrier(), describeLink(link.from, link.to));
            const auto blame = [&](int node, const std::string& message) {
                Problem problem = problemAt(m_plan, m_plan.nodes[node],
                                            opener.noun() + "-behind-" + opener.barrier(), message);
                problem.inFlow.links.emplace_back(link.from, link.to);
                return problem;
            };
            const int holder = holderAmong(isLinkedUp, key);
            if (const int reached = holderAmong(routes.isReached, key); reached >= 0) {
                own.push_back(
                    blame(reached, fmt::format("one-way links keep a player who has found {} from {}; "
                                               "add a way back, or move the {}",
                                               opener.title(), barrier, opener.noun())));
            } else if (holder >= 0 && holderAmong(reachedWithout(key), key) < 0) {
                own.push_back(blame(holder, fmt::format("{} lies behind {}; move it to a node before that",
                                                        opener.title(), barrier)));
            } else if (holder >= 0) {
                knockOn.push_back(blame(
                    holder, fmt::format("{} lies behind another lock or gate that cannot be opened before "
                                        "{}; move it to a node before both",
                                        opener.title(), barrier)));
            }
        }
        if (own.empty() && !knockOn.empty()) {
            own.push_back(knockOn.front());
        }
        m_problems.insert(m_problems.end(), own.begin(), own.end());
    }

    /// -1 if none of those nodes holds the key.
    int holderAmong(const std::vector<bool>& nodes, int key) const
    {
        const auto found = std::ranges::find_if(
            m_routes.keys, [&](const RouteGraph::Key& held) { return held.key == key && nodes[held.place]; });
        return found == m_routes.keys.end() ? -1 : found->place;
    }

    void reportTrap(const RouteTrap& trap)
    {
        const FlowLink& link = m_plan.links[trap.way];
        const std::vector<std::string> missed =
            transformed(trap.missedKeys, [this](int key) { return m_openers[key].title(); });
        m_problems.push_back(problemAt(
            m_plan, link, "no-way-out",
            missed.empty()
                ? fmt::format("a player who takes this one-way link into '{}' can no longer reach the "
                              "exit; add a way on or back",
                              link.to)
                : fmt::format("a player can pass {} by, take this one-way link into '{}', and then no "
                              "longer reach the exit; add a way back, or make the link need it too",
                              listed(missed), link.to)));
    }

    const Flow& m_plan;
    const FlowGraph& m_graph;
    Problems& m_problems;
    int m_start;
    RouteGraph m_routes;
    /// Those that are held, by their numbers in `m_routes`.
    std::vector<Opener> m_openers;
    std::map<Opener, int> m_numbers;
};

} // namespace

void checkPlanWalks(const Flow& plan, const FlowGraph& graph, Problems& problems)
{
    PlanWalks{plan, graph, problems}.run();
}

} // namespace mattock
