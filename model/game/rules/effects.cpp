#include "model/game/rules/effects.h"

#include "model/game/rules/combat.h"
#include "model/game/rules/exploring.h"
#include "model/game/rules/flight.h"
#include "model/game/run/arrivals.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"
#include "model/sight/field_of_view.h"

namespace mattock {

namespace {

/// Who is flung, and the cell that they head for.
std::pair<const Creature*, Point> flightOf(const Run& run, const Casting& casting)
{
    const bool isOwn = casting.by == CreatureId::Player;
    const Creature* flung = isOwn ? &run.player() : run.creatureAt(casting.at);
    if (isOwn && casting.at != flung->at) {
        return {flung, casting.at};
    }
    const Point way = casting.by && !isOwn ? unitStep(casting.at - run[*casting.by].at) : run.facing;
    return {flung,
            casting.at + (way * std::min(casting.effect->amountAt(casting.level), run.rules().activeRange))};
}

/// It ends before a wall, a closed door or the wrong side of a one-way passage, or on the first creature in
/// the way.
std::vector<Point> flightPath(const Run& run, const Casting& casting)
{
    const auto [flung, towards] = flightOf(run, casting);
    if (flung == nullptr || flung->stats.giant) {
        return {};
    }
    const auto isOpen = [&run](Point cell) {
        return isPit(run, cell) || (run.passable.valueOr(cell, false) && !run.opaque[cell]);
    };
    std::vector<Point> path =
        flightLine(flung->at, towards, casting.effect->amountAt(casting.level), run.passages, isOpen);
    const auto struck =
        std::ranges::find_if(path, [&run](Point cell) { return run.occupants[cell].has_value(); });
    path.erase(struck != path.end() ? std::next(struck) : struck, path.end());
    return path;
}

void fling(Run& run, const Casting& casting, Events& events)
{
    std::vector<Point> path = flightPath(run, casting);
    if (path.empty()) {
        return;
    }
    Creature& flung = run[flightOf(run, casting).first->id];
    const Creature* struck = run.creatureAt(path.back());
    const bool floats = flung.under(EffectKind::Featherfall) != nullptr;
    while (!path.empty() && (run.occupants[path.back()] || (!floats && !run.passable[path.back()]))) {
        path.pop_back();
    }
    if (!path.empty()) {
        moveCreature(run, flung, path.back(), events);
    }
    if (struck != nullptr && flung.opposes(*struck)) {
        hurt(run, run[struck->id], {casting.effect->damageType, casting.effect->amountAt(casting.level)},
             casting.effect->name, events);
    }
    if (!path.empty() && flung.isPlayer()) {
        gatherHere(run, events);
    }
}

void blast(Run& run, const Casting& casting, Events& events)
{
    std::set<CreatureId> caught;
    for (const Point cell : cellsAffected(run, casting)) {
        if (const Creature* creature = run.creatureAt(cell)) {
            caught.insert(creature->id);
        }
    }
    makeNoise(run, casting.at, run.rules().blastNoise);
    for (const CreatureId id : caught) {
        hurt(run, run[id],
             {casting.effect->damageType, casting.effect->amountOn(run[id].stats.health, casting.level)},
             casting.effect->name, events);
    }
}

void summon(Run& run, const Casting& casting, Events& events)
{
    // A trap's or a monster's summoning is on the monsters' side.
    const Team team = casting.by ? run[*casting.by].team : Team::Foe;
    for (int left = std::min(casting.effect->amountAt(casting.level), run.rules().mostSummoned); left > 0;
         --left) {
        if (Creature* summoned = addCompanion(run, casting.effect->companion, casting.at)) {
            summoned->team = team;
            summoned->lifetime = std::max(1, casting.effect->turnsAt(casting.level));
            events.emplace_back(event::Join{summoned->id});
        }
    }
}

} // namespace

std::vector<Point> cellsAffected(const Run& run, const Casting& casting)
{
    if (casting.effect->kind == EffectKind::Fling) {
        return flightPath(run, casting);
    }
    if (casting.effect->kind != EffectKind::Blast || casting.effect->radius == 0) {
        return {casting.at};
    }
    // A radius of 1 takes in the diagonal neighbours too.
    const int radius = casting.effect->radius;
    std::vector<Point> cells = fieldOfView(run.opaque, casting.at, radius + 1);
    std::erase_if(cells, [&](Point cell) {
        return run.opaque[cell] || squaredLength(cell - casting.at) > radius * (radius + 1);
    });
    // Replays depend on who is hit first.
    std::ranges::sort(cells);
    return cells;
}

void applyEffect(Run& run, const Casting& casting, Events& events)
{
    const EffectType& effect = *casting.effect;
    const std::optional<CreatureId> id = run.occupants[casting.at];
    const int amount = effect.amountOn(id ? run[*id].stats.health : 0, casting.level);
    const int turns = effect.lasts() && id ? effect.turnsAt(casting.level) : 0;
    events.emplace_back(event::Effect{effect.name, effect.kind, casting.at, effect.radius, id, turns});
    switch (effect.kind) {
    case EffectKind::Blast: blast(run, casting, events); return;
    case EffectKind::Fling: fling(run, casting, events); return;
    case EffectKind::Summon: summon(run, casting, events); return;
    case EffectKind::Alarm: makeNoise(run, casting.at, std::min(amount, run.rules().activeRange)); return;
    default: break;
    }
    if (!id) {
        return;
    }
    Creature& target = run[*id];
    if (effect.kind == EffectKind::Heal) {
        heal(target, amount, events);
    } else if (effect.kind == EffectKind::Harm) {
        hurt(run, target, {effect.damageType, amount}, effect.name, events);
    } else if (turns > 0) {
        std::erase_if(target.conditions,
                      [&effect](const Condition& condition) { return condition.effect.kind == effect.kind; });
        target.conditions.push_back({effect, amount, turns});
        run.tended.insert(target.id);
    }
}

void wearOff(Run& run, Creature& creature, Events& events)
{
    for (Condition& condition : creature.conditions) {
        if (condition.effect.kind == EffectKind::Regeneration) {
            heal(creature, condition.amount, events);
        } else if (condition.effect.kind == EffectKind::Poison) {
            hurt(run, creature, {condition.effect.damageType, condition.amount}, condition.effect.name,
                 events);
        }
        if (--condition.turnsLeft == 0 && creature.alive()) {
            events.emplace_back(event::Expire{creature.id, condition.effect.name});
        }
    }
    std::erase_if(creature.conditions, [](const Condition& condition) { return condition.turnsLeft == 0; });

    if (creature.alive() && isPit(run, creature.at) && creature.under(EffectKind::Featherfall) == nullptr) {
        const Point from = creature.at;
        moveNear(run, creature, from, limits::mapSide);
        events.emplace_back(event::Move{creature.id, from, creature.at});
        hurt(run, creature, {"", run.rules().fallDamage}, "fall", events);
    }
    if (creature.lifetime && creature.alive() && --*creature.lifetime == 0) {
        dismiss(run, creature);
        events.emplace_back(event::Leave{creature.id});
    }
}

} // namespace mattock
