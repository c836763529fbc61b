#pragma once

#include "generators/core/pacing.h"

namespace mattock {

inline constexpr int mostVaults = 50;

/// How many vaults a level gets, and which rooms each of them may be.
class VaultPlan {
public:
    /// There are as many as the brief asks for, or as its pacing and its feature need. Throws a `Failure` if
    /// the library cannot serve.
    explicit VaultPlan(const Draft& draft);

    int count() const { return countOf(m_chosen); }
    /// Where it is meant to lie. That binds only a room that has a rule for its place.
    const Spot& spot(int vault) const { return m_pacing.spot(vault); }
    /// The rooms that keep the rules there, given those that are chosen so far.
    Shelf offerFor(int vault) const;
    void choose(int vault, const Piece& piece) { m_chosen[vault] = &piece; }

private:
    const Draft& m_draft;
    Shelf m_shelf;
    Pacing m_pacing{{}, {}};
    Pacing::Chosen m_chosen;
};

} // namespace mattock
