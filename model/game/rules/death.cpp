#include "model/game/rules/death.h"

#include "model/game/content/spawning.h"
#include "model/game/run/arrivals.h"
#include "model/game/run/filth.h"
#include "model/game/run/run_cells.h"

#include <limits>

namespace mattock {

namespace {

/// More for a giant.
int rewardFrom(const Creature& monster, int usual, const RuleSettings& rules)
{
    return monster.stats.giant ? usual * rules.giantRewardPercent / 100 : usual;
}

void reward(Run& run, const Creature& monster, Events& events)
{
    const auto grown = [&](int base) {
        return rewardFrom(monster, grownAt(base, run.level->depth, run.rules()), run.rules());
    };
    const event::Reward gained{monster.stats.points, grown(monster.nature->experience),
                               run.chance.between(0, grown(monster.nature->gold))};
    events.emplace_back(gained);
    Hero& hero = run.hero;
    hero.points = static_cast<int>(
        std::min<std::int64_t>(std::int64_t{hero.points} + gained.points, std::numeric_limits<int>::max()));
    hero.inventory.addGold(gained.gold);
    hero.experience =
        std::min(hero.experience + gained.experience, limits::statistic * limits::experienceLevel);
    while (hero.level < limits::experienceLevel && hero.experience >= experienceNeeded(hero, run.rules())) {
        hero.experience -= experienceNeeded(hero, run.rules());
        events.emplace_back(event::LevelUp{++hero.level});
        updatePlayer(run);
    }
}

void leaveDrops(Run& run, const Creature& monster, Events& events)
{
    const MonsterType& nature = *monster.nature;
    if (!nature.drops.empty() && run.chance.percent(nature.dropChance)) {
        dropLoot(run, monster.id, nature.drops, monster.at, events);
    }
    for (const Yield& yield : nature.resources) {
        if (run.chance.percent(yield.chance) && findNamed(run.content->items, yield.item) != nullptr) {
            dropAt(run, monster.id, {yield.item, rewardFrom(monster, 1, run.rules())}, monster.at, events);
        }
    }
}

} // namespace

void die(Run& run, const Creature& creature, const std::string& cause, Events& events)
{
    events.emplace_back(event::Death{creature.id, creature.at});
    if (creature.isPlayer()) {
        run.ending = Ending::Death;
        run.killer = cause;
        return;
    }
    lift(run, creature);
    soil(run, creature);
    if (creature.team == Team::Foe) {
        ++run.kills;
        reward(run, creature, events);
        leaveDrops(run, creature, events);
    }
}

void dropLoot(Run& run, std::optional<CreatureId> who, const std::string& table, Point cell, Events& events)
{
    Entity item{.kind = kinds::item, .values = {fields::loot, table}};
    if (settle(item, *run.content, {.depth = run.level->depth}, run.chance)) {
        dropAt(run, who,
               {item.type, item[fields::count], run.itemType(item.type).scroll ? item[fields::level] : 1},
               cell, events);
    }
}

} // namespace mattock
