#pragma once

#include "model/game/run/inventory.h"

#include <map>
#include <set>

namespace mattock {

enum class FactKind { Met, Weak, Strong, Sense, WeakenedBy, StrengthenedBy };
inline constexpr EnumNames<FactKind, 6> factKindNames{
    {"met", "weak_to", "strong_against", "sense", "weakened_by", "strengthened_by"}};

/// Something that the player has observed about a type of monster.
struct Fact {
    FactKind kind = FactKind::Met;
    /// A damage type, a sense or a hue.
    std::string detail;

    auto operator<=>(const Fact&) const = default;
};

/// By monster type.
using Bestiary = std::map<std::string, std::set<Fact>>;

struct Follower {
    std::string type;
    int wounds = 0;

    bool operator==(const Follower&) const = default;
};

/// All that goes with the player from one level to the next.
struct Hero {
    int level = 1;
    /// Towards the next level. Identifying scrolls spends it.
    int experience = 0;
    int points = 0;
    /// How far health is below full.
    int wounds = 0;
    Inventory inventory;
    Bestiary bestiary;
    /// The scrolls that are known.
    std::set<std::string> identified;
    std::vector<Follower> companions;
    /// Given where there is no game, and so no torch to find.
    bool hasLantern = false;

    bool operator==(const Hero&) const = default;

    bool knows(const ItemType& item) const { return !item.scroll || identified.contains(item.name); }
};

/// With the content's first loadout if the name is empty. Throws a `Failure` that lists the loadouts there
/// are.
Hero newHero(const Content& content, std::string_view loadout = {});

/// What a hero sees by with no light equipped.
Glow unaidedGlowOf(const Hero& hero, const RuleSettings& rules);
/// The same for a new hero.
Glow unaidedGlowOf(const Content& content);

int fullHealthOf(const Hero& hero, const RuleSettings& rules);
int strengthOf(const Hero& hero, const RuleSettings& rules);
/// Before speed.
int actionsOf(const Hero& hero, const RuleSettings& rules);
int experienceNeeded(const Hero& hero, const RuleSettings& rules);
/// How far the passing of time heals the player or a companion.
int restedHealthOf(int fullHealth, const RuleSettings& rules);

} // namespace mattock
