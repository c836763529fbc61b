#include "generators/flow/plan/flow_check.h"

#include "generators/flow/plan/direction_check.h"
#include "generators/flow/plan/outcome_check.h"
#include "generators/flow/plan/part_check.h"
#include "generators/flow/plan/room_check.h"
#include "generators/flow/plan/walk_check.h"
#include "model/map/checks/kind_check.h"

#include <fmt/core.h>

namespace mattock {

namespace {

void checkEndsApart(const Flow& plan, Problems& problems)
{
    for (const FlowNode& node : plan.nodes) {
        if (node.isStart && node.isExit) {
            problems.push_back(problemAt(plan, node, "start-is-exit",
                                         "the start and the exit cannot share a room; move one to another "
                                         "node, or have this one stand for at least 2 rooms"));
        }
    }
}

void checkHeldCounts(const Flow& plan, Problems& problems)
{
    Map all;
    std::vector<const FlowNode*> holders;
    for (const FlowNode& node : plan.nodes) {
        for (const Entity& entity : node.entities) {
            if (entity.kind->mostInLevel) {
                all.entities.push_back(entity);
                holders.push_back(&node);
            }
        }
    }
    for (const Entity* entity : firstOverLevelLimit(all)) {
        problems.push_back(
            problemAt(plan, *holders[entity - all.entities.data()], "too-many",
                      describeLevelLimit(entity->kind) + "; take some out of the flow's nodes"));
    }
}

/// A project's own kind may have taken the name of the built-in one that a link needs.
void checkLinkKinds(const Flow& plan, const Definitions& definitions, Problems& problems)
{
    for (const FlowLink& link : plan.links) {
        for (const EntityKind& kind : {kinds::oneWay, kinds::linkedStairs}) {
            if ((kind == kinds::oneWay ? link.isOneWay : link.isStairs)
                && !contains(definitions.kinds, kind)) {
                problems.push_back(problemAt(plan, link, "hides-built-in",
                                             fmt::format("it needs the built-in kind '{}', whose name a kind "
                                                         "of this project has; rename that in Content",
                                                         kind->name)));
            }
        }
    }
}

/// It reports what is malformed, and takes that out of a copy of the flow, so as to go on with the rest.
class FlowInspection {
public:
    FlowInspection(const Flow& flow, const Project& project, const PreparedProject& rooms)
        : m_flow{flow},
          m_project{project},
          m_use{useOfFlow(flow.name, project)},
          m_rooms{rooms, m_use},
          m_nesting{project}
    {
    }

    Problems run() &&
    {
        m_problems = findMalformed(m_flow);
        if (!m_problems.empty() && m_problems.front().rule == "flow-too-large") {
            return std::move(m_problems);
        }
        checkHeldEntities(m_flow, *m_project.content, m_problems);
        checkNodeValues(m_flow, *m_project.content, m_problems);
        dropMalformed();
        dropUnusableFlows();
        try {
            const FlowSummary summary = m_nesting.summaryOf(m_flow);
            std::ranges::move(
                checkOutcomes(summary, m_nesting, [&](const Flow& plan) { return checkPlan(plan, summary); }),
                std::back_inserter(m_problems));
            checkUnusedOpeners(summary);
        } catch (const Failure& failure) {
            m_problems.push_back(failure.problem());
        }
        return std::move(m_problems);
    }

private:
    void dropMalformed()
    {
        std::set<std::string> names;
        const auto nodes = std::erase_if(
            m_flow.nodes, [&names](const FlowNode& node) { return !names.insert(node.name).second; });
        const auto links = std::erase_if(m_flow.links, [&names](const FlowLink& link) {
            return !names.contains(link.from) || !names.contains(link.to);
        });
        m_isWhole = nodes == 0 && links == 0;
        std::erase_if(m_flow.links, [](const FlowLink& link) { return link.from == link.to; });
        for (FlowNode& node : m_flow.nodes) {
            node.chance = node.isStart || node.isExit ? 100 : node.chance;
        }
    }

    void dropUnusableFlows()
    {
        std::set<std::string> unusable;
        for (FlowNode& node : m_flow.nodes) {
            for (const std::string& name : node.flows) {
                try {
                    if (!unusable.contains(name)) {
                        m_nesting.study(m_flow, node, name);
                    }
                } catch (const Failure& failure) {
                    m_problems.push_back(failure.problem());
                    unusable.insert(name);
                }
            }
            const auto dropped = std::erase_if(
                node.flows, [&unusable](const std::string& name) { return unusable.contains(name); });
            if (dropped > 0 && node.flows.empty()) {
                // Nothing is known of its rooms, so no piece may be held against it.
                node.dig = DugShape::Room;
                m_isWhole = false;
            }
        }
    }

    /// An inner flow's locks whose keys lie outside it are for the outer flows to check.
    static Flow withOuterLocksOpen(Flow plan, const FlowSummary& summary)
    {
        for (FlowLink& link : plan.links) {
            const std::optional<Opener> opener = openerOf(link);
            if (opener && summary.used.contains(*opener) && !summary.held.contains(*opener)) {
                link.lock.clear();
                link.gate.clear();
            }
        }
        return plan;
    }

    Problems checkPlan(const Flow& plan, const FlowSummary& summary)
    {
        Problems problems;
        checkNodeNames(plan, problems);
        if (!problems.empty()) {
            return problems;
        }
        const FlowGraph graph = graphOf(plan);
        if (m_isWhole && !m_use.isOnlyInner) {
            checkEndsApart(plan, problems);
        }
        if (m_isWhole && summary.start >= 0) {
            checkPlanWalks(m_use.isOnlyInner ? withOuterLocksOpen(plan, summary) : plan, graph, problems);
        }
        if (std::optional<Problem> crossing = m_crosses ? std::nullopt : findCrossing(plan, graph)) {
            problems.push_back(*std::move(crossing));
            m_crosses = true;
        }
        checkPlanDirections(plan, graph, problems);
        checkHeldCounts(plan, problems);
        checkLinkKinds(plan, *m_project.content, problems);
        m_rooms.check(plan, graph, problems);
        if (summary.height > 0) {
            checkInnerEntities(plan, problems);
        }
        return problems;
    }

    /// Those of the drawn nodes have been reported.
    void checkInnerEntities(const Flow& plan, Problems& problems) const
    {
        Problems found;
        checkHeldEntities(plan, *m_project.content, found);
        std::ranges::copy_if(found, std::back_inserter(problems), [this](const Problem& problem) {
            return std::ranges::count(m_problems, problem.message, &Problem::message) == 0;
        });
    }

    void checkUnusedOpeners(const FlowSummary& summary)
    {
        if (m_use.isOnlyInner || !m_isWhole) {
            return;
        }
        std::set<Opener> told = summary.used;
        for (const FlowLink& link : m_flow.links) {
            told.insert({true, link.gate});
        }
        for (const FlowNode& node : m_flow.nodes) {
            const auto warn = [&](const Opener& opener, const std::string& where) {
                if (told.insert(opener).second) {
                    m_problems.push_back(
                        problemAt(m_flow, node, "unused-" + opener.noun(),
                                  fmt::format("{}{} opens nothing; give a link its {}, or remove it",
                                              opener.title(), where, opener.barrier())));
                    m_problems.back().severity = Severity::Warning;
                }
            };
            forEachOpener(node, [&warn](const Opener& opener) { warn(opener, {}); });
            for (const std::string& name : node.flows) {
                const FlowSummary& inner = m_nesting.inner(name);
                std::vector<Opener> shared;
                std::ranges::set_difference(inner.held, inner.used, std::back_inserter(shared));
                for (const Opener& opener : shared) {
                    warn(opener, fmt::format(" in its flow '{}'", name));
                }
            }
        }
    }

    Flow m_flow;
    const Project& m_project;
    FlowUse m_use;
    NodeRoomChecker m_rooms;
    FlowNesting m_nesting;
    /// Nothing has been dropped that walks through it would depend on.
    bool m_isWhole = true;
    bool m_crosses = false;
    Problems m_problems;
};

} // namespace

Problems checkFlow(const Flow& flow, const Project& project, const PreparedProject& rooms)
{
    return FlowInspection{flow, project, rooms}.run();
}

Problems checkFlow(const Flow& flow, const PreparedProject& prepared)
{
    return checkFlow(flow, prepared.project(), prepared);
}

Problems checkFlow(const Flow& flow, const Project& project)
{
    return checkFlow(flow, PreparedProject{project});
}

void requireSoundPlan(const Flow& plan, const FlowGraph& graph, const Definitions& definitions)
{
    Problems problems;
    checkNodeNames(plan, problems);
    checkFlowEnds(plan, problems);
    checkEndsApart(plan, problems);
    checkLinkTraits(plan, problems);
    checkHeldEntities(plan, definitions, problems);
    checkHeldCounts(plan, problems);
    requireNoErrors(problems);
    checkPlanWalks(plan, graph, problems);
    checkPlanDirections(plan, graph, problems);
    requireNoErrors(problems);
}

} // namespace mattock
