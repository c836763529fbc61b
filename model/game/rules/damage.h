#pragma once

#include "model/game/run/event.h"
#include "model/grid/rng.h"

// The arithmetic of a hit, apart from any run, so that the weapon matrix uses it too.
namespace mattock {

/// What a target has against blows.
struct Defence {
    int armour = 0;
    std::vector<Damage> resists;
    const MonsterType* nature = nullptr;
};

/// The player's blow: strength goes with the first type of `gear`, or with bare hands.
std::vector<Damage> playerBlow(int strength, std::vector<Damage> gear, const RuleSettings& rules);
/// A monster's or a companion's strength, shared among its damage types.
std::vector<Damage> creatureBlow(int strength, const MonsterType& nature);

/// Each part is rolled from half its power to all of it, and armour and resistance from 0 to all of theirs.
std::vector<HitPart> rollBlow(const std::vector<Damage>& blow, const Defence& defence, int lightPercent,
                              const RuleSettings& rules, Rng& rng);
/// An effect's damage is not rolled, and passes armour, though not resistance.
HitPart fixedHit(const Damage& damage, const Defence& defence, int lightPercent, const RuleSettings& rules);

/// How many blows it takes on average, over many seeded fights; nothing if they do no harm.
std::optional<double> blowsToKill(const std::vector<Damage>& blow, const Defence& defence, int health,
                                  const RuleSettings& rules);

} // namespace mattock
