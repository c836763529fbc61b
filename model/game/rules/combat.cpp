#include "model/game/rules/combat.h"

#include "model/game/rules/death.h"
#include "model/game/rules/effects.h"
#include "model/game/rules/monsters.h"
#include "model/game/run/reach.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// How much the light adds to a monster's blows, in percent. It takes as much less from those of others.
int lightBonus(Run& run, const Creature& creature, Events& events)
{
    const std::optional<Fact> fact = swayOn(run, creature);
    if (!fact) {
        return 0;
    }
    observe(run, creature, *fact, events);
    return run.rules().lightSway * (fact->kind == FactKind::WeakenedBy ? -1 : 1);
}

/// Takes the parts off the target's health.
Hit suffer(Run& run, Creature& target, std::vector<HitPart> parts)
{
    int damage = 0;
    for (const HitPart& part : parts) {
        damage = std::min(damage + part.dealt, limits::statistic);
    }
    run.damageTaken += target.isPlayer() ? std::min(damage, target.health) : 0;
    if (!target.isPlayer() || !run.god) {
        target.health = std::max(0, target.health - damage);
    }
    return {target.id, damage, target.health, std::move(parts)};
}

void aftermath(Run& run, Creature& target, const Hit& hit, const std::string& cause, Events& events)
{
    for (const HitPart& part : hit.parts) {
        if (part.affinity != 100) {
            observe(run, target, {part.affinity > 100 ? FactKind::Weak : FactKind::Strong, part.type},
                    events);
        }
    }
    if (!target.alive()) {
        die(run, target, cause, events);
    } else if (target.team == Team::Foe) {
        provoke(run, target, events);
    }
}

void strike(Run& run, const Creature& attacker, Creature& target, Reach reach, Events& events)
{
    Events learnt;
    const int given = 100 + lightBonus(run, attacker, learnt);
    const int taken = 100 - lightBonus(run, target, learnt);
    const Hit hit = suffer(run, target,
                           rollBlow(blowOf(run, attacker), defenceOf(run, target), given * taken / 100,
                                    run.rules(), run.chance));
    events.emplace_back(event::Attack{attacker.id, hit, reach});
    std::ranges::move(learnt, std::back_inserter(events));
    makeNoise(run, target.at, run.rules().fightNoise);
    aftermath(run, target, hit, attacker.type, events);
}

/// In planned combat, a blow in the dungeon is only a meeting.
bool meetInstead(Run& run, const Creature& monster)
{
    const bool meets = run.rules().combat == CombatMode::Planned && !run.arena;
    if (meets) {
        run.meeting = monster.id;
    }
    return meets;
}

void spendAmmo(Run& run, const std::string& ammo, Point target, Events& events)
{
    const Stack shot{ammo};
    run.hero.inventory.remove(ammo, 1);
    if (run.chance.percent(run.rules().ammoRecovery)) {
        dropAt(run, CreatureId::Player, shot, target, events);
    } else {
        events.emplace_back(event::Spend{shot});
    }
}

} // namespace

std::vector<Damage> blowOf(const Run& run, const Creature& creature)
{
    if (!creature.isPlayer()) {
        return creatureBlow(creature.stats.strength, *creature.nature);
    }
    const Weapon weapon = weaponOf(run, creature);
    std::vector<Damage> gear;
    for (const Slot slot : allSlots) {
        // What is worn or held in the other hand adds nothing to a shot.
        if (slot == Slot::Weapon ? weapon.item != nullptr : weapon.reach != Reach::Ranged) {
            std::ranges::copy(run.equipped(slot).damage, std::back_inserter(gear));
        }
    }
    return playerBlow(creature.stats.strength, std::move(gear), run.rules());
}

Defence defenceOf(const Run& run, const Creature& creature)
{
    Defence defence{.armour = creature.nature->armour, .nature = creature.nature};
    for (const Slot slot : creature.isPlayer() ? std::span{allSlots} : std::span<const Slot>{}) {
        defence.armour += run.equipped(slot).armour;
        std::ranges::copy(run.equipped(slot).resists, std::back_inserter(defence.resists));
    }
    return defence;
}

Verdict attackCell(Run& run, Point target, Events& events)
{
    const Creature& player = run.player();
    const Creature* aimedAt = run.foeAt(target);
    if (aimedAt == nullptr || (!run.sees(*aimedAt) && !areInTouch(run, player, *aimedAt))) {
        return Refusal{"there is nothing to attack there"};
    }
    const Weapon weapon = weaponOf(run, player);
    std::vector<Point> cells = cellsStruck(run, player.at, weapon, target);
    if (const auto other = cellToStrike(run, player, *aimedAt); cells.empty() && other) {
        cells = cellsStruck(run, player.at, weapon, *other);
    }
    if (cells.empty()) {
        return Refusal{weapon.item != nullptr
                           ? "it is out of reach"
                           : fmt::format("you have no {}", run.equipped(Slot::Weapon).ammo)};
    }
    if (meetInstead(run, *aimedAt)) {
        return std::nullopt;
    }
    run.facing = unitStep(target - player.at);
    std::vector<CreatureId> struck;
    for (const Point cell : cells) {
        if (const Creature* foe = run.foeAt(cell); foe != nullptr && !contains(struck, foe->id)) {
            strike(run, player, run[struck.emplace_back(foe->id)], weapon.reach, events);
        }
    }
    if (weapon.item != nullptr && !weapon.item->ammo.empty()) {
        spendAmmo(run, weapon.item->ammo, target, events);
    }
    return std::nullopt;
}

void attackCreature(Run& run, Creature& attacker, Creature& target, Events& events)
{
    if (meetInstead(run, attacker.team == Team::Foe ? attacker : target)) {
        return;
    }
    const MonsterType& nature = *attacker.nature;
    const int healthBefore = target.health;
    attacker.recovering = nature.tactic == Tactic::Shoot;
    strike(run, attacker, target, weaponOf(run, attacker).reach, events);
    const EffectType* effect =
        nature.tactic == Tactic::Support ? nullptr : findNamed(run.content->effects, nature.effect);
    if (effect != nullptr && target.alive() && target.health < healthBefore
        && run.chance.percent(nature.effectChance)) {
        applyEffect(run, {.effect = effect, .at = target.at, .by = attacker.id}, events);
    }
}

void hurt(Run& run, Creature& target, const Damage& damage, const std::string& cause, Events& events)
{
    if (!target.alive() || target.team == Team::Captive) {
        return;
    }
    Events learnt;
    const int taken = 100 - lightBonus(run, target, learnt);
    const Hit hit = suffer(run, target, {fixedHit(damage, defenceOf(run, target), taken, run.rules())});
    events.emplace_back(event::Hurt{cause, hit});
    std::ranges::move(learnt, std::back_inserter(events));
    aftermath(run, target, hit, cause, events);
}

void heal(Creature& creature, int amount, Events& events)
{
    if (const int healed = std::min(amount, creature.stats.health - creature.health);
        healed > 0 && creature.alive()) {
        creature.health += healed;
        events.emplace_back(event::Heal{creature.id, healed});
    }
}

} // namespace mattock
