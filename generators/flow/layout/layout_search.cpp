#include "generators/flow/layout/layout_search.h"

#include "generators/flow/layout/hallways.h"
#include "generators/flow/layout/placings.h"

#include <bit>

namespace mattock {

namespace {

// What each job is charged, in the units of `SearchManner::work`. Stored seeds depend on them.
constexpr int workPerStep = 60;
constexpr int workPerChoice = 40;
constexpr int workPerPlacing = 40;

// How often a step must have failed before it asks less ground for the links to come, digs hallways, asks
// only the least ground, and sets rooms apart.
constexpr int failuresToCrowd = 2;
constexpr int failuresToDig = 4;
constexpr int failuresToSqueeze = 12;
constexpr int failuresToSpread = 32;

/// Each step first tries to meet its neighbours door to door. One that fails takes back a few of the steps
/// before it: 1, 2, 1, 4, 1, 2, 1, 8 and so on, which finds a near cause soon and a far one in the end. The
/// more often it has failed, the longer the hallways that it may dig, and at last the rooms before it are set
/// further apart. So one hard corner of a flow gets hallways, and the rest stays tight.
class LayoutSearch {
public:
    LayoutSearch(const LayoutTask& task, const BuildingOrder& order, const SearchManner& manner, Rng dice)
        : m_task{task},
          m_steps{order.steps},
          m_manner{manner},
          m_dice{dice},
          m_site{task, order, manner.keepsOrder},
          m_states(order.steps.size()),
          m_built{BuiltSoFar{}}
    {
        constexpr int usualLinks = 6;
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const BuildingStep& step = m_steps[index];
            const bool isAtHub =
                step.anchor != BuildingStep::none
                && countOf(task.graph.linksAt(task.graph.ends(step.anchor).other(step.node))) > usualLinks;
            m_states[index].gap = step.lastLink != BuildingStep::none || isAtHub ? manner.gap : 0;
        }
    }

    SearchResult run()
    {
        while (next() < countOf(m_steps) && m_work < m_manner.work) {
            m_task.checkCancelled();
            if (!tryStep()) {
                retreat();
            }
        }
        const auto hardest = std::ranges::max_element(m_states, {}, &StepState::failures);
        return {next() == countOf(m_steps) ? std::optional{m_site.layout()} : std::nullopt,
                static_cast<int>(hardest - m_states.begin()), m_work};
    }

private:
    struct StepState {
        int tries = 0;
        int failures = 0;
        int gap = 0;
    };

    int next() const { return countOf(m_built) - 1; }

    void retreat()
    {
        const int failed = next();
        const int failures = ++m_states[failed].failures;

        const int back = std::min(failed, 1 << std::countr_zero(static_cast<unsigned>(failures)));
        while (next() > failed - back) {
            m_built.pop_back();
            takeBack(m_steps[next()]);
        }
        if (failures % failuresToSpread == 0 && m_task.longestHallway > 0) {
            for (int step = next(); step <= failed; ++step) {
                m_states[step].gap = std::min(m_states[step].gap + 5, m_task.longestHallway / 2);
            }
        }
    }

    void takeBack(const BuildingStep& step)
    {
        for (const int link : step.closing) {
            if (m_site.isMade(link)) {
                m_site.unmake(link);
            }
        }
        if (step.anchor != BuildingStep::none && m_site.isMade(step.anchor)) {
            m_site.unmake(step.anchor);
        }
        m_site.lift(step.node);
    }

    /// The longest hallway that the next step may dig.
    int reach() const
    {
        const StepState& state = m_states[next()];
        const int failures = std::min(state.failures, 200);
        const int earned = state.gap == 0 && failures < failuresToDig
                               ? 0
                               : (6 * (1 + state.gap)) + (failures * failures * m_manner.haste / 3);
        const Rect built = m_built.back().bounds;
        return std::min({earned, m_task.longestHallway, 200 + (3 * (built.width + built.height))});
    }

    Leeway leeway() const
    {
        const int failures = m_states[next()].failures;
        if (failures >= (m_manner.gap > 0 ? failuresToDig : failuresToSqueeze) && m_task.longestHallway > 0
            && failures % 2 == 1) {
            return Leeway::Least;
        }
        return failures >= failuresToCrowd ? Leeway::Usual : Leeway::Ample;
    }

    bool tryStep()
    {
        constexpr std::size_t usualChoices = 4;
        constexpr std::size_t choicesToCloseLoop = 40;
        const BuildingStep& step = m_steps[next()];
        StepState& state = m_states[next()];
        const BuiltSoFar built = m_built.back();
        Placings placings{m_site, step, built, state.tries, m_dice};
        std::vector<ShapeChoice> choices = m_task.choicesFor(step.node, state.tries++, m_site.shapes());
        choices.resize(std::min(choices.size(), placings.areTight() ? choicesToCloseLoop : usualChoices));
        m_work += workPerStep;
        if (choices.empty() || !placings.arePossible()) {
            return false;
        }
        for (const ShapeChoice choice : choices) {
            m_work += workPerChoice;
            if (step.anchor == BuildingStep::none
                    ? tryAny(placings.apart(choice, state.gap), 0)
                    : state.gap == 0 && tryAny(placings.doorToDoor(choice), 0)) {
                return true;
            }
        }
        if (step.anchor == BuildingStep::none || reach() == 0) {
            return false;
        }
        m_work += m_task.hallwayPieces.empty() ? 0 : workPerChoice * countOf(choices);
        return (state.gap == 0 && tryAny(placings.pastHallwayPiece(choices), 1))
               || tryAny(placings.withinReach(choices, reach(), state.gap, 3 * state.failures, m_work),
                         reach());
    }

    /// Hallways are dear to look for, so only the first few places that are free get that far.
    bool tryAny(const std::vector<LaidRoom>& rooms, int ownReach)
    {
        const int gap = m_states[next()].gap;

        int triesLeft = ownReach > 0 ? 4 : 12;
        for (const LaidRoom& room : rooms) {
            ++m_work;
            if (m_site.hasSpaceFor(room, gap) && (tryRoom(room, ownReach) || --triesLeft == 0)) {
                return triesLeft > 0;
            }
        }
        return false;
    }

    bool tryRoom(const LaidRoom& room, int ownReach)
    {
        const BuildingStep& step = m_steps[next()];
        m_work += std::int64_t{workPerPlacing} * (m_manner.looksFar ? 3 : 1);
        m_site.lay(step.node, room);
        Rect changed = room.bounds();
        const auto join = [&](int link) {
            const bool isOwn = contains(m_task.graph.linksAt(step.node), link);
            std::optional<LaidWay> way = wayFor(link, isOwn ? ownReach : reach());
            if (way) {
                changed = changed.united(boundsOf(*way));
                m_site.make(link, *std::move(way));
            }
            return m_site.isMade(link);
        };
        const bool isLinked = (step.anchor == BuildingStep::none || join(step.anchor))
                              && std::ranges::all_of(step.closing, join);
        const BuiltSoFar& before = m_built.back();
        const BuiltSoFar part = step.anchor == BuildingStep::none ? BuiltSoFar{} : before;
        const BuiltSoFar after{before.bounds.united(changed), part.sum + room.bounds().centre(),
                               part.rooms + 1};
        if (!isLinked || !m_site.leavesWaysOn(changed, leeway(), m_manner.looksFar)) {
            takeBack(step);
            return false;
        }
        m_built.push_back(after);
        return true;
    }

    bool liesAsBound(int link) const
    {
        const auto [from, to] = m_task.graph.ends(link);
        const std::optional<Side> direction = m_task.links[link].direction;
        const Point way = direction ? stepTo(*direction) : Point{};
        const Point offset = m_site.room(to).bounds().centre() - m_site.room(from).bounds().centre();
        return !direction || (offset.x * way.x) + (offset.y * way.y) > 0;
    }

    std::optional<LaidWay> wayFor(int link, int longest)
    {
        if (!liesAsBound(link)) {
            return std::nullopt;
        }
        const std::array<LinkEnd, 2> ends = endsOf(m_site, link);
        if (const auto doors = meetingOf(m_site, ends[0], ends[1])) {
            return LaidWay{*doors};
        }
        if (longest == 0) {
            return std::nullopt;
        }
        if (auto way = wayThroughPiece(m_site, link, ends, m_task.longestHallway, m_dice)) {
            return way;
        }
        return dugWay(m_site, link, ends, longest, std::max(6, m_states[next()].gap), m_work);
    }

    const LayoutTask& m_task;
    const std::vector<BuildingStep>& m_steps;
    SearchManner m_manner;
    Rng m_dice;
    BuildingSite m_site;
    std::vector<StepState> m_states;
    /// Before each step that is done, and after the last.
    std::vector<BuiltSoFar> m_built;
    std::int64_t m_work = 0;
};

} // namespace

SearchResult searchLayout(const LayoutTask& task, const BuildingOrder& order, const SearchManner& manner,
                          Rng dice)
{
    return LayoutSearch{task, order, manner, dice}.run();
}

} // namespace mattock
