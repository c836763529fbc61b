#include "generators/layouts/caverns/cavern_deal.h"

#include "generators/core/kind_caps.h"
#include "generators/core/pacing.h"

#include <numeric>
#include <set>
#include <tuple>

namespace mattock {

namespace {

/// Progress runs from the top left to the bottom right.
std::vector<Spot> spotsOf(const CavernGrid& grid)
{
    const int count = grid.slots.area();
    std::vector<Spot> spots;
    for (const Point slot : Rect::at({}, grid.slots)) {
        const int index = countOf(spots);
        spots.push_back({manhattanLength(slot) * 100 / manhattanLength(grid.slotAt(count - 1)), index == 0,
                         index == count - 1});
        for (const Side side : allSides) {
            if (grid.innerSides(slot).has(side)) {
                spots.back().neighbours.push_back(grid.indexAt(slot + stepTo(side)));
            }
        }
    }
    return spots;
}

/// Draws caverns from the stack, none twice. Slots that pacing has set aside draw first. A slot that nothing
/// left suits takes another's cavern, and that one draws again or takes a third's: an augmenting path, as in
/// bipartite matching. Pacing makes a slot depend on the others, so a deal that fails is made again.
class Dealer {
public:
    Dealer(const Draft& draft, const CavernGrid& grid, const Shelf& shelf, const FrozenSlots& frozenSlots)
        : m_draft{draft},
          m_grid{grid},
          m_shelf{shelf},
          m_frozenSlots{frozenSlots},
          m_pacing{draft.brief.pacing, spotsOf(grid)}
    {
    }

    std::vector<Pose> run()
    {
        const int attempts = std::clamp(200'000 / (m_grid.slots.area() * countOf(m_shelf)), 1, 30);
        Problem problem;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const auto failed = tryDeal(m_draft.dice(Stage::Pieces).fork(attempt));
            if (!failed) {
                return m_caverns;
            }
            problem = *failed;
        }
        throw Failure{problem};
    }

private:
    /// How many of the slot's inner sides have no entry point; nothing if the cavern cannot stand there.
    std::optional<int> closedSides(Pose pose, int index) const
    {
        const Sides inner = m_grid.innerSides(m_grid.slotAt(index));
        const int open = Sides{inner.bits & pose.sides().bits}.count();
        // In a single row or column the buffers do not meet, so there is no way round a closed side.
        const int least = std::min(m_grid.slots.width, m_grid.slots.height) == 1 ? inner.count() : 1;
        const bool fits = Rect::at({}, m_grid.slotSize).contains(Rect::at({}, pose.size()));
        const bool facesRequired = pose.prepared->doors.required == 0
                                   || std::ranges::all_of(pose.joints(), [inner](const Joint& joint) {
                                          return !joint.use.required || inner.has(joint.side);
                                      });
        return fits && facesRequired && open >= least ? std::optional{inner.count() - open} : std::nullopt;
    }

    /// The way to turn a cavern so that it has the most entry points facing other slots.
    std::optional<Pose> bestPose(const PreparedPiece& prepared, int index, const Rng& race) const
    {
        std::optional<Pose> best;
        std::pair<int, std::uint64_t> bestRank;
        for (const Pose pose : posesOf({&prepared})) {
            if (const auto closed = closedSides(pose, index)) {
                if (const std::pair rank{*closed, tieBreak(race, pose)}; !best || rank < bestRank) {
                    best = pose;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    Fit fitOf(int index, const PreparedPiece& prepared) const
    {
        if (const auto frozen = m_frozenSlots.find(m_grid.slotAt(index)); frozen != m_frozenSlots.end()) {
            return frozen->second.pose.prepared == &prepared ? Fit::Frozen : Fit::None;
        }
        return bestPose(prepared, index, Rng{0}) ? Fit::Exact : Fit::None;
    }

    std::optional<Pose> draw(int index, const Rng& race) const
    {
        CapTally caps{m_draft.brief};
        for (const PreparedPiece* prepared : m_used) {
            caps.add(*prepared);
        }
        std::vector<std::tuple<bool, bool, std::uint64_t, const PreparedPiece*>> runners;
        for (const PreparedPiece* prepared : m_shelf) {
            if (!m_used.contains(prepared) && m_pacing.admits(index, *prepared->piece, m_chosen)) {
                const Spot& spot = m_pacing.spot(index);
                runners.emplace_back(caps.isAgainst(*prepared),
                                     !marksEnd(*prepared->piece, spot.first, spot.last),
                                     raceTime(race, *prepared), prepared);
            }
        }
        std::ranges::make_heap(runners, std::greater{});
        for (; !runners.empty(); runners.pop_back()) {
            std::ranges::pop_heap(runners, std::greater{});
            if (const auto pose = bestPose(*std::get<const PreparedPiece*>(runners.back()), index, race)) {
                return pose;
            }
        }
        return std::nullopt;
    }

    void take(int index, Pose pose)
    {
        m_caverns[index] = pose;
        m_chosen[index] = pose.prepared->piece.get();
        m_used.insert(pose.prepared);
    }

    /// Draws for a slot. If nothing left in the stack suits it, takes the cavern of a slot that can draw
    /// again.
    bool fill(int index, const Rng& dice, std::set<int>& asked)
    {
        const Rng race = dice.forkAt(m_grid.slotAt(index));
        if (const auto pose = draw(index, race)) {
            take(index, *pose);
            return true;
        }
        asked.insert(index);
        for (int other = 0; other < countOf(m_chosen); ++other) {
            if (m_chosen[other] == nullptr || asked.contains(other)
                || m_frozenSlots.contains(m_grid.slotAt(other))) {
                continue;
            }
            const Pose held = m_caverns[other];
            m_chosen[other] = nullptr;
            const auto pose = bestPose(*held.prepared, index, race);
            if (pose && m_pacing.admits(index, *held.prepared->piece, m_chosen)) {
                take(index, *pose);
                if (fill(other, dice, asked)) {
                    return true;
                }
                m_chosen[index] = nullptr;
            }
            take(other, held);
        }
        return false;
    }

    std::optional<Problem> tryDeal(const Rng& dice)
    {
        const auto fit = [this](int index, const PreparedPiece& prepared) { return fitOf(index, prepared); };
        if (auto problem = m_pacing.plan(m_shelf, m_draft.brief.pieces.feature, fit, dice.fork("pacing"))) {
            return problem;
        }
        std::vector<int> order(m_grid.slots.area());
        m_caverns.assign(order.size(), {});
        m_chosen.assign(order.size(), nullptr);
        m_used.clear();
        for (const auto& [slot, frozen] : m_frozenSlots) {
            take(m_grid.indexAt(slot), frozen.pose);
        }
        // Slots that need a certain cavern draw before it can be used up.
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [this](int index) {
            const Spot& spot = m_pacing.spot(index);
            return std::tuple{!m_pacing.isFeatured(index), !m_pacing.isSetAside(index),
                              !spot.first && !spot.last, index};
        });
        for (const int index : order) {
            m_draft.checkCancelled();
            if (std::set<int> asked; m_chosen[index] == nullptr && !fill(index, dice, asked)) {
                return Problem{.rule = "no-fit",
                               .message =
                                   fmt::format("no unused cavern that the pacing allows has the entry points "
                                               "for a slot with neighbours {}",
                                               describe(m_grid.innerSides(m_grid.slotAt(index))))};
            }
        }
        return std::nullopt;
    }

    const Draft& m_draft;
    const CavernGrid& m_grid;
    const Shelf& m_shelf;
    const FrozenSlots& m_frozenSlots;
    Pacing m_pacing;
    std::vector<Pose> m_caverns;
    Pacing::Chosen m_chosen;
    std::set<const PreparedPiece*> m_used;
};

} // namespace

std::vector<Pose> dealCaverns(const Draft& draft, const CavernGrid& grid, const Shelf& shelf,
                              const FrozenSlots& frozenSlots)
{
    return Dealer{draft, grid, shelf, frozenSlots}.run();
}

} // namespace mattock
