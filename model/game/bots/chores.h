#pragma once

#include "model/game/bots/scout.h"

namespace mattock {

/// Watches over a player who is not looking at each step.
class Vigil {
public:
    explicit Vigil(const Run& run);

    /// Why they should stop: since the last call they have been hurt, or a monster has come into sight or
    /// begun to hunt them.
    Verdict alarm(const Run& run);

private:
    int m_damageTaken;
    /// The monsters that have been in sight, and whether each was hunting.
    std::map<CreatureId, bool> m_foes;
};

enum class ChoreKind {
    /// Waits until time has healed the player and the companions as far as it can.
    Rest,
    /// Walks to the nearest ground that has not been seen, and to keys and treasure.
    Explore,
};
inline constexpr EnumNames<ChoreKind, 2> choreNames{{"rest", "explore"}};

/// Many actions for one command. A replay holds the actions.
class Chore {
public:
    Chore(ChoreKind kind, const Run& run);

    ChoreKind kind() const { return m_kind; }
    /// The next action, or why there is none.
    std::variant<Action, Refusal> next(const Run& run);

private:
    std::variant<Action, Refusal> explore(const Run& run);
    /// The first thing worth a look that has come into sight since the last call.
    Verdict noticeThings(const Run& run);

    ChoreKind m_kind;
    Vigil m_vigil;
    Scout m_scout;
    std::set<std::pair<Point, EntityKind>> m_noticed;
};

/// Whether waiting would heal the player, or a companion.
bool wouldGainByRest(const Run& run, const Creature& creature);

} // namespace mattock
