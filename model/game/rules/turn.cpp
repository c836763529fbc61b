#include "model/game/rules/turn.h"

#include "model/game/rules/combat.h"
#include "model/game/rules/crafting.h"
#include "model/game/rules/exploring.h"
#include "model/game/rules/items.h"
#include "model/game/rules/monsters.h"
#include "model/game/rules/retreat.h"
#include "model/game/rules/using.h"
#include "model/game/run/filth.h"
#include "model/game/run/ground.h"
#include "model/game/run/senses.h"
#include "model/game/wording/emoji_map.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

struct Performer {
    Run* run;
    Events* events;

    Verdict operator()(const action::Move& a) const { return movePlayer(*run, a.step, *events); }
    Verdict operator()(const action::Attack& a) const { return attackCell(*run, a.target, *events); }
    Verdict operator()(const action::Wait& /*a*/) const { return std::nullopt; }
    Verdict operator()(const action::Take& /*a*/) const { return takeItems(*run, *events); }
    Verdict operator()(const action::Operate& /*a*/) const { return operate(*run, *events); }
    Verdict operator()(const action::Use& a) const { return useItem(*run, a, *events); }
    Verdict operator()(const action::Equip& a) const { return equipItem(*run, a, *events); }
    Verdict operator()(const action::Unequip& a) const { return unequipItem(*run, a, *events); }
    Verdict operator()(const action::Drop& a) const { return dropItem(*run, a, *events); }
    Verdict operator()(const action::Arrange& a) const { return arrangeBag(*run, a); }
    Verdict operator()(const action::Craft& a) const { return craft(*run, a.recipe, *events); }
    Verdict operator()(const action::Identify& a) const { return identifyScroll(*run, a.item, *events); }
    Verdict operator()(const action::Write& a) const { return writeScroll(*run, a, *events); }
    Verdict operator()(const action::Clean& /*a*/) const { return clean(*run, *events); }
    Verdict operator()(const action::Descend& /*a*/) const { return descend(*run, *events); }
    Verdict operator()(const action::Close& a) const { return closeDoors(*run, a, *events); }
    Verdict operator()(const action::Flee& /*a*/) const { return flee(*run, *events); }
    Verdict operator()(const action::GiveUp& /*a*/) const { return giveUp(*run, *events); }
    Verdict operator()(const action::Unplan& /*a*/) const { return Refusal{"there is no fight to plan"}; }
    Verdict operator()(const action::Go& /*a*/) const { return Refusal{"there is no fight to plan"}; }

    Verdict operator()(const action::Search& /*a*/) const
    {
        spotHidden(*run, run->rules().searchRadius, 100, *events);
        return std::nullopt;
    }

    Verdict operator()(const action::ShowMap& /*a*/) const
    {
        events->emplace_back(event::ShowMap{emojiMap(run->dungeon())});
        return std::nullopt;
    }
};

void hurtByGroundUnder(Run& run, Creature& creature, Events& events)
{
    if (const Tile* tile = harmUnder(run, creature, creature.at); tile != nullptr && !run.over()) {
        hurt(run, creature, {"", tile->stepDamage}, tile->name, events);
    }
}

/// Those beyond the active area stand still in time, on lava as anywhere.
void hurtByGround(Run& run, Events& events)
{
    if (!anyHurts(run.tileSet)) {
        return;
    }
    for (const CreatureId id : run.creaturesWithin(run.activeArea())) {
        hurtByGroundUnder(run, run[id], events);
    }
}

/// The steps that the player has gained on a monster this turn by having several actions. That of a speed
/// effect is left to them.
int leadOf(const Run& run)
{
    const int spare = run.actionsUsed - 1 - (run.player().under(EffectKind::Speed) != nullptr ? 1 : 0);
    return std::clamp(spare, 0, run.stepsTaken);
}

void endTurn(Run& run, Events& events)
{
    int pace = run.rules().keepPace ? leadOf(run) : 0;
    run.actionsUsed = 0;
    run.stepsTaken = 0;
    run.lastNoises = std::exchange(run.noises, {});
    for (int rounds = run.player().under(EffectKind::Sluggishness) != nullptr ? 2 : 1; rounds > 0; --rounds) {
        actCreatures(run, std::exchange(pace, 0), events);
    }

    hurtByGround(run, events);
    const int restTurns = run.rules().restTurns;
    const bool rests = restTurns > 0 && run.turn % restTurns == 0 && !run.arena;
    for (const CreatureId id : run.tended) {
        Creature& creature = run[id];
        if (!creature.present() || run.over()) {
            continue;
        }
        if (creature.needsTending()) {
            wearOff(run, creature, events);
        }
        if (rests && creature.team == Team::Friend && creature.alive()) {
            const int regained = std::max(1, creature.stats.health / run.rules().playerHealth);
            const int rested = restedHealthOf(creature.stats.health, run.rules());
            creature.health = std::max(creature.health, std::min(creature.health + regained, rested));
        }
    }
    std::erase_if(run.tended, [&run](CreatureId id) { return !run[id].needsTending(); });
}

} // namespace

bool isFree(const Action& action)
{
    return std::holds_alternative<action::ShowMap>(action) || std::holds_alternative<action::Arrange>(action)
           || std::holds_alternative<action::Identify>(action);
}

Verdict perform(Run& run, const Action& action, Events& events)
{
    return std::visit(Performer{&run, &events}, action);
}

void passTime(Run& run, bool endsTurn, Events& events)
{
    run.turn += run.actionsUsed++ == 0 ? 1 : 0;
    lookAround(run, events);
    if (run.over() || run.meeting) {
        return;
    }
    leaveScent(run);
    spotHidden(run, 1, run.rules().spotChance, events);
    if (!endsTurn) {
        // Or a hero with two actions could cross a cell of lava between turns.
        hurtByGroundUnder(run, run.player(), events);
        return;
    }

    endTurn(run, events);
    lookAround(run, events);
}

} // namespace mattock
