#include "generators/flow/plan/outcome_check.h"

#include "generators/flow/plan/part_check.h"

#include <fmt/core.h>

namespace mattock {

namespace {

bool isUncertain(int chance)
{
    return chance > 0 && chance < 100;
}

void addEachChanceAlone(const Flow& flow, FlowOutcome::Fill fill, std::vector<FlowOutcome>& outcomes)
{
    for (const FlowNode& node : flow.nodes) {
        if (isUncertain(node.chance)) {
            outcomes.push_back({.fill = fill, .oddNode = &node});
        }
    }
    for (const FlowLink& link : flow.links) {
        if (isUncertain(link.chance)) {
            outcomes.push_back({.fill = fill, .oddLink = &link});
        }
    }
}

/// Those that put a problem down to one cause come before those that cannot.
std::vector<FlowOutcome> outcomesToTry(const FlowSummary& summary)
{
    using Fill = FlowOutcome::Fill;
    constexpr int roomsInAll = 20'000;
    constexpr int seeded = 24;
    const Flow& flow = *summary.flow;
    const auto room = static_cast<std::size_t>(roomsInAll / (summary.rooms + 1));

    std::vector<FlowOutcome> outcomes;
    const auto addEachChoice = [&](Fill fill) {
        for (int choice = 0; choice < std::max(1, summary.choices); ++choice) {
            outcomes.push_back({.fill = fill, .choice = choice});
        }
    };
    const auto keepAtMost = [&outcomes](std::size_t most) {
        outcomes.resize(std::min(outcomes.size(), most));
    };
    addEachChoice(Fill::Fullest);
    addEachChanceAlone(flow, Fill::Fullest, outcomes);
    keepAtMost(room / 2);
    const bool hasChances = outcomes.size() > 1;
    const auto isElastic = [](const FlowNode& node) {
        return node.leastRooms != node.mostRooms || !node.flows.empty();
    };
    if (!hasChances && std::ranges::none_of(flow.nodes, isElastic)) {
        return outcomes;
    }
    addEachChoice(Fill::Barest);
    for (const FlowNode& node : flow.nodes) {
        for (int choice = 1; choice < countOf(node.flows); ++choice) {
            outcomes.push_back({.fill = Fill::Fullest, .choice = choice, .chooser = &node});
        }
    }
    addEachChanceAlone(flow, Fill::Barest, outcomes);
    keepAtMost(room * 3 / 4);
    for (int seed = 0; seed < seeded; ++seed) {
        outcomes.push_back({.dice = Rng{static_cast<std::uint64_t>(seed)}});
    }
    keepAtMost(room);
    return outcomes;
}

/// Tells the problems of outcomes in terms of the drawn flow.
class OutcomeReport {
public:
    explicit OutcomeReport(const Flow& flow) : m_flow{flow} {}

    void add(const Problems& found, const Flow& plan, const FlowOutcome& outcome)
    {
        std::set<Subject> fresh;
        for (const Problem& problem : found) {
            Problem told = problem;
            told.inFlow = drawnPlaceOf(problem.inFlow);
            const std::string inside = describeInside(problem.inFlow, told.inFlow, outcome);
            const Subject subject = subjectOf(told);
            const bool isFirst = fresh.insert(subject).second;
            if (m_told.contains(subject) || (!isFirst && !inside.empty())) {
                continue;
            }
            if (isLeftOut(outcome)) {
                blameChance(told, problem, plan, outcome);
            } else {
                told.message.insert(0, describeOutcome(outcome, inside) + inside);
            }
            m_problems.push_back(std::move(told));
        }
        m_told.merge(fresh);
        m_isFirstOutcome = false;
    }

    /// For an outcome that did not unfold. One that fails in an inner flow is put down to the first node that
    /// may have led there.
    void addFailure(Problem problem, const FlowNesting& nesting)
    {
        if (problem.inFlow.flow != m_flow.name) {
            const auto holder = std::ranges::find_if(m_flow.nodes, [&](const FlowNode& node) {
                return mayHold(node, problem.inFlow.flow, nesting);
            });
            problem = problemAt(m_flow, holder != m_flow.nodes.end() ? *holder : m_flow.nodes.front(),
                                problem.rule, "a flow inside it cannot be used: " + describe(problem));
        }
        if (m_told.insert(subjectOf(problem)).second) {
            m_problems.push_back(std::move(problem));
        }
    }

    Problems problems() && { return std::move(m_problems); }

private:
    /// A rule, and the node or the two ends of the link that breaks it.
    using Subject = std::tuple<std::string, std::string, std::string>;

    static Subject subjectOf(const Problem& problem)
    {
        const FlowPlace& place = problem.inFlow;
        if (place.nodes.empty() && place.links.empty()) {
            return {problem.rule, {}, {}};
        }
        return place.nodes.empty() ? Subject{problem.rule, place.links[0].first, place.links[0].second}
                                   : Subject{problem.rule, place.nodes[0], {}};
    }

    static bool mayHold(const FlowNode& node, const std::string& sought, const FlowNesting& nesting)
    {
        std::set<std::string_view> seen{node.flows.begin(), node.flows.end()};
        for (std::vector<std::string_view> waiting{seen.begin(), seen.end()}; !waiting.empty();) {
            const Flow& flow = *nesting.inner(waiting.back()).flow;
            waiting.pop_back();
            for (const FlowNode& inner : flow.nodes) {
                std::ranges::copy_if(inner.flows, std::back_inserter(waiting),
                                     [&seen](const std::string& name) { return seen.insert(name).second; });
            }
        }
        return seen.contains(sought);
    }

    static bool isLeftOut(const FlowOutcome& outcome)
    {
        return outcome.fill == FlowOutcome::Fill::Fullest
               && (outcome.oddNode != nullptr || outcome.oddLink != nullptr);
    }

    static std::string describeSubject(const FlowPlace& place)
    {
        if (!place.nodes.empty()) {
            return fmt::format("the room '{}'", place.nodes[0]);
        }
        return place.links.empty() ? std::string{"the flow"}
                                   : describeLink(place.links[0].first, place.links[0].second);
    }

    std::string drawnName(const std::string& room) const
    {
        const FlowNode* node = drawnNodeOf(m_flow, room);
        return node != nullptr ? node->name : room;
    }

    FlowPlace drawnPlaceOf(const FlowPlace& place) const
    {
        FlowPlace drawn{m_flow.name};
        for (const std::string& room : place.nodes) {
            if (std::string name = drawnName(room); !contains(drawn.nodes, name)) {
                drawn.nodes.push_back(std::move(name));
            }
        }
        for (const auto& link : place.links) {
            std::pair ends{drawnName(link.first), drawnName(link.second)};
            if (ends.first != ends.second) {
                drawn.links.push_back(std::move(ends));
            } else if (drawn.nodes.empty() && drawn.links.empty()) {
                drawn.nodes.push_back(ends.first);
            }
        }
        return drawn;
    }

    /// Says where it is, if that is within what a drawn node stands for.
    std::string describeInside(const FlowPlace& place, const FlowPlace& drawn,
                               const FlowOutcome& outcome) const
    {
        if (drawn.nodes.empty() || (!place.nodes.empty() && place.nodes[0] == drawn.nodes[0])) {
            return {};
        }
        const FlowNode* node = findNamed(m_flow.nodes, drawn.nodes[0]);
        const bool knowsFlow =
            node != nullptr && !node->flows.empty() && outcome.fill != FlowOutcome::Fill::ByDice;
        return fmt::format("{}{} goes wrong: ", describeSubject(place),
                           knowsFlow ? fmt::format(" in its flow '{}'", outcome.flowFor(*node))
                                     : std::string{});
    }

    std::string describeOutcome(const FlowOutcome& outcome, const std::string& inside) const
    {
        const bool isSaid = outcome.fill == FlowOutcome::Fill::Fullest && !inside.empty();
        if (m_isFirstOutcome || isSaid) {
            return {};
        }
        return "for some seeds, ";
    }

    /// Moves a problem to the one node or link whose absence brings it about.
    void blameChance(Problem& told, const Problem& found, const Flow& plan, const FlowOutcome& outcome) const
    {
        told.message = fmt::format("when chance leaves it out, {} goes wrong: {}",
                                   describeSubject(found.inFlow), found.message);
        if (const std::optional<Opener> opener = lostOpener(found, plan); opener) {
            told.rule = opener->noun() + "-by-chance";
            told.message =
                fmt::format("when chance leaves it out, {0} goes too, but {1} keeps its {2}; make its "
                            "chance 100, or move that {2} behind it",
                            opener->title(), describeSubject(found.inFlow), opener->barrier());
        }
        FlowPlace& place = told.inFlow;
        if (outcome.oddNode != nullptr) {
            std::erase(place.nodes, outcome.oddNode->name);
            place.nodes.insert(place.nodes.begin(), outcome.oddNode->name);
        } else if (outcome.oddLink != nullptr) {
            place.nodes.clear();
            place.links.emplace(place.links.begin(), outcome.oddLink->from, outcome.oddLink->to);
        }
    }

    static std::optional<Opener> lostOpener(const Problem& found, const Flow& plan)
    {
        for (const FlowLink& link : plan.links) {
            const std::optional<Opener> opener = openerOf(link);
            if (opener && found.rule == "missing-" + opener->noun()
                && found.inFlow.links.front() == std::pair{link.from, link.to}) {
                return opener;
            }
        }
        return std::nullopt;
    }

    const Flow& m_flow;
    bool m_isFirstOutcome = true;
    std::set<Subject> m_told;
    Problems m_problems;
};

} // namespace

Problems checkOutcomes(const FlowSummary& summary, const FlowNesting& nesting,
                       const std::function<Problems(const Flow& plan)>& checkPlan)
{
    OutcomeReport report{*summary.flow};
    for (const FlowOutcome& outcome : outcomesToTry(summary)) {
        try {
            const Flow plan = unfoldedAs(summary, nesting, outcome);
            report.add(checkPlan(plan), plan, outcome);
        } catch (const Failure& failure) {
            report.addFailure(failure.problem(), nesting);
        }
    }
    return std::move(report).problems();
}

} // namespace mattock
