#include "model/game/run/hero.h"

#include "model/game/content/game_presence.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

void pack(const Portion& portion, const Content& content, Hero& hero)
{
    const ItemType& type = itemTypeOf(content, portion.item);
    Inventory& inventory = hero.inventory;
    Stack stack{portion.item, portion.count};
    if (!type.slots.empty() && inventory.in(type.slots.front()).empty()) {
        inventory.in(type.slots.front()) = portion.item;
        --stack.count;
    }
    if (type.scroll) {
        hero.identified.insert(type.name);
    }
    inventory.add(stack, content);
}

bool givesLantern(const Content& content)
{
    return !usesBuiltInGame(content) && content.rules.bareGlow == RuleSettings{}.bareGlow;
}

} // namespace

Hero newHero(const Content& content, std::string_view loadout)
{
    Hero hero{.hasLantern = givesLantern(content)};
    hero.inventory.resize(content.rules.bagSize);
    if (loadout.empty() && content.loadouts.empty()) {
        return hero;
    }
    const Loadout* chosen =
        loadout.empty() ? &content.loadouts.front() : findNamed(content.loadouts, loadout);
    if (chosen == nullptr) {
        throw Failure{"unknown-name",
                      fmt::format("there is no loadout '{}'; there are {}", loadout,
                                  content.loadouts.empty() ? "none" : listed(namesOf(content.loadouts)))};
    }
    hero.level = chosen->level;
    hero.inventory.gold = chosen->gold;
    for (const Portion& portion : chosen->items) {
        pack(portion, content, hero);
    }
    for (const std::string& type : chosen->companions) {
        hero.companions.push_back({type});
    }
    return hero;
}

Glow unaidedGlowOf(const Hero& hero, const RuleSettings& rules)
{
    constexpr Glow lantern{8, {255, 232, 200}, 90};
    return hero.hasLantern ? lantern : rules.bareGlow;
}

Glow unaidedGlowOf(const Content& content)
{
    return unaidedGlowOf({.hasLantern = givesLantern(content)}, content.rules);
}

int fullHealthOf(const Hero& hero, const RuleSettings& rules)
{
    return rules.playerHealth + (rules.healthPerLevel * (hero.level - 1));
}

int strengthOf(const Hero& hero, const RuleSettings& rules)
{
    return rules.playerStrength + (rules.strengthPerLevel * (hero.level - 1));
}

int actionsOf(const Hero& hero, const RuleSettings& rules)
{
    return 1 + (hero.level >= rules.secondActionLevel ? 1 : 0)
           + (hero.level >= rules.thirdActionLevel ? 1 : 0);
}

int experienceNeeded(const Hero& hero, const RuleSettings& rules)
{
    constexpr std::int64_t most = std::int64_t{limits::statistic} * limits::experienceLevel;
    std::int64_t hundredths = std::int64_t{rules.experiencePerLevel} * hero.level * 100;
    for (int level = 1; level < hero.level && rules.experienceGrowth > 0; ++level) {
        hundredths = std::min(hundredths * (100 + rules.experienceGrowth) / 100, most * 100);
    }
    return static_cast<int>(hundredths / 100);
}

int restedHealthOf(int fullHealth, const RuleSettings& rules)
{
    return rules.restTurns > 0 ? static_cast<int>(((std::int64_t{fullHealth} * rules.restPercent) + 99) / 100)
                               : 0;
}

} // namespace mattock
