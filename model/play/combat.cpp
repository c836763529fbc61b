#include "model/play/combat.h"

#include "model/grid/walk.h"
#include "model/level/spawning.h"

namespace mattock {

namespace {

int equipmentTotal(const Run& run, const Creature& creature, int ItemType::* bonus)
{
    int total = 0;
    for (const Slot slot : allSlots) {
        const ItemType* item = creature.id == CreatureId::Player ? run.equipped(slot) : nullptr;
        total += item != nullptr ? item->*bonus : 0;
    }
    return total;
}

void leaveDrop(Run& run, const Creature& monster, Events& events)
{
    const MonsterType* type = findNamed(run.content->monsters, monster.type);
    if (type == nullptr || !run.chance.percent(type->dropChance)) {
        return;
    }
    Entity item{.kind = EntityKind::Item, .at = monster.at, .table = type->drops};
    if (settle(item, *run.content, {.depth = run.level->depth}, run.chance)) {
        events.emplace_back(event::Drop{monster.id, item.type, item.count, item.at});
        run.things.push_back(std::move(item));
    }
}

void die(Run& run, const Creature& creature, Events& events)
{
    events.emplace_back(event::Death{creature.id, creature.at});
    if (creature.id == CreatureId::Player) {
        run.outcome = Outcome::Death;
        return;
    }
    run.occupants.fill(creature.footprint(), std::nullopt);
    run.points += creature.stats.points;
    leaveDrop(run, creature, events);
}

} // namespace

bool canStrike(const Run& run, const Creature& attacker, const Creature& target)
{
    for (const Point from : attacker.footprint()) {
        for (const Point to : target.footprint()) {
            if (kingLength(to - from) == 1 && canStep(run.passable, from, to - from)) {
                return true;
            }
        }
    }
    return false;
}

int powerOf(const Run& run, const Creature& creature)
{
    return creature.stats.strength + (run.equipped(Slot::Weapon) != nullptr && creature.id == CreatureId::Player ? 2 : 0);
}

int armourOf(const Run& run, const Creature& creature)
{
    return equipmentTotal(run, creature, &ItemType::armour);
}

void strike(Run& run, CreatureId attacker, CreatureId target, Events& events)
{
    Creature& victim = run[target];
    const int power = powerOf(run, run[attacker]);
    const int blow = run.chance.between((power + 1) / 2, power);
    const int absorbed = run.chance.between(0, armourOf(run, victim));
    const int damage = std::max(0, blow - absorbed);
    victim.health = std::max(0, victim.health - damage);
    events.emplace_back(event::Attack{attacker, target, damage, victim.health});
    if (!victim.alive()) {
        die(run, victim, events);
    }
}

} // namespace mattock
