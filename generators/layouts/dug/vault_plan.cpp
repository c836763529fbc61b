#include "generators/layouts/dug/vault_plan.h"

#include "generators/layouts/dug/vaults.h"

namespace mattock {

namespace {

bool isDrawnAsVault(const PreparedPiece& prepared, const Draft& draft)
{
    const Piece& piece = *prepared.piece;
    return piece.hasTag(vaultTag) && canBeDrawn(piece, draft.level.depth, draft.brief.pieces.tags);
}

Shelf shelfOfVaults(const Draft& draft)
{
    const auto& [tags, feature] = draft.brief.pieces;
    Shelf shelf;
    bool hasFeature = feature.empty();
    bool hasAny = false;
    for (const PreparedPiece& prepared : draft.prepared.pieces()) {
        const bool isFeatured = prepared.piece->name == feature;
        if (prepared.piece->kind != PieceKind::Room || !(isFeatured || isDrawnAsVault(prepared, draft))) {
            continue;
        }
        if (prepared.fault) {
            throw Failure{*prepared.fault};
        }
        if (canBeVault(prepared.joints)) {
            shelf.push_back(&prepared);
        } else if (isFeatured) {
            throw Failure{Problem{.rule = "feature-unmet",
                                  .message = "no tunnel can lead into it; give it a way in that has no name",
                                  .piece = feature}};
        }
        hasFeature = hasFeature || isFeatured;
        hasAny = true;
    }
    if (!hasFeature) {
        throw Failure{"missing-piece", fmt::format("the library has no room named '{}' to feature", feature)};
    }
    if (!hasAny) {
        throw Failure{"too-few-pieces",
                      fmt::format("no room tagged 'vault' has a weight above 0 and suits depth {}{}",
                                  draft.level.depth, tags.empty() ? "" : " and the tags '" + tags + "'")};
    }
    if (shelf.empty()) {
        throw Failure{"too-few-pieces", "no room tagged 'vault' has a way in that has no name"};
    }
    return shelf;
}

void requireVaultsFor(const PacingRule& rule, const Shelf& shelf)
{
    const auto serves = [&rule](const PreparedPiece* prepared) { return prepared->piece->hasTag(rule.tag); };
    std::string reason;
    if (rule.least > mostVaults) {
        reason = fmt::format("a layout has at most {} vaults", mostVaults);
    } else if (rule.least > 0 && std::ranges::none_of(shelf, serves)) {
        reason = fmt::format("no usable room is tagged both 'vault' and '{}'", rule.tag);
    }
    if (!reason.empty()) {
        throw Failure{"pacing-unmet", fmt::format("cannot keep the pacing rule '{}': {}", rule.text, reason)};
    }
}

/// The places along the way that the rules ask for, and the tag that each is meant for.
struct VaultSpots {
    std::vector<Spot> spots;
    std::vector<std::string> tags;

    explicit VaultSpots(const std::vector<PacingRule>& rules)
    {
        for (const PacingRule& rule : rules) {
            const bool isFirst = rule.zone == PacingRule::Zone::First;
            if ((isFirst || rule.zone == PacingRule::Zone::Last)
                && std::ranges::none_of(
                    spots, [isFirst](const Spot& spot) { return isFirst ? spot.first : spot.last; })) {
                add({isFirst ? 0 : 100, isFirst, !isFirst}, rule.tag);
            }
            for (int part = 0; rule.zone == PacingRule::Zone::Stretch && part < rule.least; ++part) {
                add({rule.from + ((rule.to - rule.from) * ((2 * part) + 1) / (2 * rule.least))}, rule.tag);
            }
        }
    }

    void add(Spot spot, std::string tag)
    {
        spots.push_back(std::move(spot));
        tags.push_back(std::move(tag));
    }

    /// It lies in the stretch of some rule, so that the rooms which are kept to one have their chance too.
    void addSpare(const std::vector<PacingRule>& rules, Rng& rng)
    {
        const PacingRule* rule = rng.pickWeighted(
            rules, [](const PacingRule& each) { return each.zone == PacingRule::Zone::Stretch ? 1 : 0; });
        add({rule != nullptr ? std::optional{rng.between(rule->from, rule->to)} : std::nullopt}, {});
    }
};

} // namespace

VaultPlan::VaultPlan(const Draft& draft) : m_draft{draft}
{
    const Brief& brief = draft.brief;
    if (!asksForVaults(brief)) {
        return;
    }
    m_shelf = shelfOfVaults(draft);
    for (const PacingRule& rule : brief.pacing) {
        requireVaultsFor(rule, m_shelf);
    }
    VaultSpots planned{brief.pacing};
    const auto fitOf = [&planned](int spot, const PreparedPiece& prepared) {
        return prepared.piece->hasTag(planned.tags[spot]) ? Fit::Exact : Fit::Loose;
    };
    Rng rng = draft.dice(Stage::Pieces).fork("vault pacing");
    // One room may keep several rules, so only trying tells how few will do.
    for (int wanted = std::max({1, brief.vaults, countOf(planned.spots)}); m_chosen.empty(); ++wanted) {
        while (countOf(planned.spots) < wanted) {
            planned.addSpare(brief.pacing, rng);
        }
        m_pacing = Pacing{brief.pacing, planned.spots};
        const std::optional<Problem> unmet = m_pacing.plan(m_shelf, brief.pieces.feature, fitOf, rng);
        if (unmet && wanted >= mostVaults) {
            throw Failure{*unmet};
        }
        m_chosen.resize(unmet ? 0 : wanted);
    }
}

Shelf VaultPlan::offerFor(int vault) const
{
    Shelf offer = m_shelf;
    std::erase_if(offer, [&](const PreparedPiece* prepared) {
        return !(m_pacing.isFeatured(vault) || isDrawnAsVault(*prepared, m_draft))
               || !m_pacing.admits(vault, *prepared->piece, m_chosen);
    });
    return offer;
}

} // namespace mattock
