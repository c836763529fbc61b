#include "generators/core/pacing.h"

#include <tuple>

namespace mattock {

namespace {

bool inZone(const Spot& spot, const PacingRule& rule)
{
    switch (rule.zone) {
    case PacingRule::Zone::First: return spot.first;
    case PacingRule::Zone::Last: return spot.last;
    case PacingRule::Zone::Stretch:
        return spot.progress && *spot.progress >= rule.from && *spot.progress <= rule.to;
    case PacingRule::Zone::Anywhere: break;
    }
    return true;
}

Problem unmet(const PacingRule& rule, const Shelf& shelf)
{
    const bool anyTagged = std::ranges::any_of(
        shelf, [&](const PreparedPiece* prepared) { return prepared->piece->hasTag(rule.tag); });
    return {.rule = "pacing-unmet",
            .message =
                fmt::format("cannot keep the pacing rule '{}': {}", rule.text,
                            anyTagged ? "too few places suit a piece with that tag"
                                      : fmt::format("no usable {} is tagged '{}'",
                                                    pieceKindNames[shelf.front()->piece->kind], rule.tag))};
}

} // namespace

std::vector<Spot> spotsAlongPath(int length, int others)
{
    std::vector<Spot> spots(length + others);
    for (int index = 0; index < length; ++index) {
        spots[index] = {index * 100 / std::max(1, length - 1), index == 0, index == length - 1};
        spots[index].neighbours.reserve(fourSteps.size());
        if (index > 0) {
            spots[index].neighbours.push_back(index - 1);
            spots[index - 1].neighbours.push_back(index);
        }
    }
    return spots;
}

Pacing::Pacing(const std::vector<PacingRule>& rules, std::vector<Spot> spots)
    : m_spots{std::move(spots)}, m_demands(m_spots.size())
{
    // Rules with a zone have the fewest spots to choose from, so they choose first.
    const auto hasZone = [](const PacingRule& rule) { return rule.zone != PacingRule::Zone::Anywhere; };
    std::ranges::copy_if(rules, std::back_inserter(m_rules), hasZone);
    std::ranges::remove_copy_if(rules, std::back_inserter(m_rules), hasZone);
}

std::optional<Problem> Pacing::plan(const Shelf& shelf, const std::string& feature, const FitOf& fitOf,
                                    const Rng& rng)
{
    m_demands.assign(m_spots.size(), {});
    const auto planRules = [&](bool ends) -> std::optional<Problem> {
        for (const PacingRule& rule : m_rules) {
            const bool atAnEnd = rule.zone == PacingRule::Zone::First || rule.zone == PacingRule::Zone::Last;
            if (atAnEnd == ends
                && !setAside({.tags = {rule.tag}}, rule.least, shelf, fitOf, rng.fork(rule.tag))) {
                return unmet(rule, shelf);
            }
        }
        return std::nullopt;
    };
    if (auto problem = planRules(true)) {
        return problem;
    }
    for (const PreparedPiece* prepared : shelf) {
        if (prepared->piece->name == feature
            && !setAside({feature, prepared->piece->tags}, 1, shelf, fitOf, rng)) {
            return Problem{.rule = "feature-unmet",
                           .message = "no place in the level suits it under this preset's pacing",
                           .piece = feature};
        }
    }
    return planRules(false);
}

bool Pacing::setAside(const Demand& demand, int count, const Shelf& shelf, const FitOf& fitOf, const Rng& rng)
{
    const auto with = [&demand](Demand merged) {
        merged.name = demand.name.empty() ? merged.name : demand.name;
        merged.tags.insert(merged.tags.end(), demand.tags.begin(), demand.tags.end());
        return merged;
    };
    Shelf tagged;
    std::ranges::copy_if(shelf, std::back_inserter(tagged), [&demand](const PreparedPiece* prepared) {
        return std::ranges::all_of(
            demand.tags, [prepared](const std::string& tag) { return prepared->piece->hasTag(tag); });
    });
    // Best first: spots that meet the demand already, then free ones, then the better fits.
    std::vector<std::tuple<bool, bool, int, std::uint64_t, int>> ranking;
    for (int spot = 0; spot < countOf(m_spots) && count > 0; ++spot) {
        const auto rulesOut = [&](const PacingRule& rule) {
            return !inZone(m_spots[spot], rule) && contains(demand.tags, rule.tag);
        };
        if (std::ranges::any_of(m_rules, rulesOut)) {
            continue;
        }
        const Demand before = m_demands[spot];
        m_demands[spot] = with(before);
        Fit best = Fit::None;
        for (const PreparedPiece* prepared : tagged) {
            best = suits(spot, *prepared->piece) ? std::max(best, fitOf(spot, *prepared)) : best;
        }
        m_demands[spot] = before;
        const bool met = std::ranges::any_of(
            demand.tags, [&](const std::string& tag) { return contains(before.tags, tag); });
        if (best != Fit::None) {
            ranking.emplace_back(!met, isSetAside(spot), -static_cast<int>(best), rng.fork(spot).state(),
                                 spot);
        }
    }
    std::ranges::sort(ranking);
    for (const auto& ranked : ranking) {
        const int spot = std::get<4>(ranked);
        if (count > 0
            && std::ranges::none_of(demand.tags, [&](const std::string& tag) { return crowds(spot, tag); })) {
            m_demands[spot] = with(m_demands[spot]);
            --count;
        }
    }
    return count == 0;
}

bool Pacing::crowds(int spot, const std::string& tag) const
{
    return std::ranges::any_of(m_rules, [&](const PacingRule& rule) { return rule.apart && rule.tag == tag; })
           && std::ranges::any_of(m_spots[spot].neighbours,
                                  [&](int other) { return contains(m_demands[other].tags, tag); });
}

bool Pacing::governs(const Piece& piece) const
{
    return std::ranges::any_of(m_rules, [&](const PacingRule& rule) { return piece.hasTag(rule.tag); });
}

bool Pacing::suits(int spot, const Piece& piece) const
{
    const Demand& demand = m_demands[spot];
    return (demand.name.empty() || demand.name == piece.name)
           && std::ranges::all_of(demand.tags, [&](const std::string& tag) { return piece.hasTag(tag); })
           && std::ranges::all_of(m_rules, [&](const PacingRule& rule) {
                  return inZone(m_spots[spot], rule) || !piece.hasTag(rule.tag);
              });
}

bool Pacing::willHave(int spot, const std::string& tag, const Chosen& chosen) const
{
    return chosen[spot] != nullptr ? chosen[spot]->hasTag(tag) : contains(m_demands[spot].tags, tag);
}

bool Pacing::admits(int spot, const Piece& piece, const Chosen& chosen, std::optional<int> attachedTo) const
{
    const auto keeps = [&](const PacingRule& rule) {
        const auto tagged = [&](int other) { return other != spot && willHave(other, rule.tag, chosen); };
        if (rule.apart
            && (std::ranges::any_of(m_spots[spot].neighbours, tagged)
                || (attachedTo && tagged(*attachedTo)))) {
            return false;
        }
        int others = 0;
        for (int other = 0; rule.most && other < countOf(m_spots); ++other) {
            others += tagged(other) ? 1 : 0;
        }
        return others < rule.most.value_or(1);
    };
    return suits(spot, piece) && std::ranges::all_of(m_rules, [&](const PacingRule& rule) {
               return !piece.hasTag(rule.tag) || keeps(rule);
           });
}

} // namespace mattock
