#pragma once

#include "generators/core/brief.h"
#include "generators/core/draft.h"
#include "generators/core/prepared_project.h"

namespace mattock {

/// What the pieces chosen so far hold of the kinds that have a `max_per_level`. Layouts put the pieces that
/// would go over one last, and `requireWithinCaps` judges the outcome.
class CapTally {
public:
    explicit CapTally(const Brief& brief) : m_isSparing{brief.sparesCappedKinds} {}

    void add(const PreparedPiece& prepared);
    bool isAgainst(const PreparedPiece& prepared) const;

private:
    bool m_isSparing;
    std::map<EntityKind, int> m_counts;
};

inline constexpr std::string_view overCapRule = "too-many";

/// Throws `Misplaced` if the placed pieces hold more of a kind than a level may.
void requireWithinCaps(const Draft& draft);

} // namespace mattock
