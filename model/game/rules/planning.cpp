#include "model/game/rules/planning.h"

#include "model/game/rules/arena.h"
#include "model/game/rules/items.h"
#include "model/game/rules/retreat.h"
#include "model/game/rules/turn.h"
#include "model/game/run/reach.h"
#include "model/grid/walk.h"

#include <fmt/core.h>

namespace mattock {

namespace {

void announce(const Run& run, Events& events)
{
    event::Plan changed{.pointsLeft = pointsLeft(run)};
    for (const PlannedAction& planned : planOf(run)) {
        changed.actions.push_back(textOf(planned.action));
    }
    events.emplace_back(std::move(changed));
}

/// What can be known to be wrong before the creatures have moved.
Verdict checkAhead(const Run& run, PlannedAction& planned)
{
    const Point from = plannedRoute(run).back();
    if (const auto* move = std::get_if<action::Move>(&planned.action)) {
        const Point to = from + move->step;
        if (run.foeAt(to) == nullptr) {
            return canStep(run.passable, from, move->step) ? std::nullopt : Verdict{{"the way is blocked"}};
        }
        planned.action = action::Attack{to};
    }
    if (const auto* attack = std::get_if<action::Attack>(&planned.action)) {
        const Creature* foe = run.foeAt(attack->target);
        if (foe == nullptr) {
            return Refusal{"there is nothing to attack there"};
        }
        planned.foe = foe->id;
    }
    if (const auto* use = std::get_if<action::Use>(&planned.action)) {
        const Creature* foe = use->target ? run.foeAt(*use->target) : nullptr;
        planned.foe = foe != nullptr ? std::optional{foe->id} : std::nullopt;
        return findCarried(run, use->item) ? std::nullopt : Verdict{notCarried(use->item)};
    }
    const auto* equip = std::get_if<action::Equip>(&planned.action);
    return equip == nullptr || findCarried(run, equip->item) ? std::nullopt
                                                             : Verdict{notCarried(equip->item)};
}

Verdict add(Run& run, Arena& arena, const Action& action)
{
    PlannedAction planned{action};
    if (!pointsFor(action, run.rules())) {
        return Refusal{"that has to wait until the fight is over"};
    }
    if (Verdict refusal = checkAhead(run, planned)) {
        return refusal;
    }
    if (const int points = pointsFor(planned.action, run.rules()).value_or(0); points > pointsLeft(run)) {
        return Refusal{
            fmt::format("that takes {}, and you have {} left", counted(points, "point"), pointsLeft(run))};
    }
    arena.plan.push_back(std::move(planned));
    return std::nullopt;
}

Verdict carryOut(Run& run, PlannedAction planned, Events& events)
{
    const Creature* foe = planned.foe && run[*planned.foe].alive() ? &run[*planned.foe] : nullptr;
    if (auto* attack = std::get_if<action::Attack>(&planned.action)) {
        foe =
            foe != nullptr && cellToStrike(run, run.player(), *foe) ? foe : weakestInReach(run, run.player());
        if (foe == nullptr) {
            return Refusal{"nothing is in reach"};
        }
        attack->target = foe->at;
    } else if (auto* use = std::get_if<action::Use>(&planned.action); use != nullptr && planned.foe) {
        use->target = foe != nullptr ? std::optional{foe->at} : std::nullopt;
    } else if (const auto* move = std::get_if<action::Move>(&planned.action)) {
        if (run.foeAt(run.player().at + move->step) != nullptr) {
            return Refusal{"a monster is in the way"};
        }
    }
    return perform(run, planned.action, events);
}

/// How often the monsters act once the next action has been carried out. Where a round has a set number of
/// turns they are spread evenly over its points, and the last action takes all the points that are left.
int turnsAfter(const Run& run, Arena& arena, const Action& action)
{
    const int turns = run.rules().roundTurns;
    if (turns == 0) {
        return 1;
    }
    const int points = pointsPerRound(run);
    const int before = std::min(arena.pointsSpent, points);
    const int after =
        arena.plan.empty() ? points : std::min(before + pointsFor(action, run.rules()).value_or(0), points);
    arena.pointsSpent = after;
    return (after * turns / points) - (before * turns / points);
}

Verdict go(Run& run, Arena& arena, bool once, Events& events)
{
    if (arena.plan.empty()) {
        return Refusal{"nothing is planned"};
    }
    for (bool goesOn = true; goesOn; goesOn = !once && arena.underWay) {
        const PlannedAction next = arena.plan.front();
        arena.plan.erase(arena.plan.begin());
        const int turns = turnsAfter(run, arena, next.action);
        if (const Verdict refusal = carryOut(run, next, events)) {
            events.emplace_back(event::Fizzle{textOf(next.action), refusal->reason});
        }
        passTime(run, turns > 0, events);
        for (int left = turns - 1; left > 0 && isFightOn(run); --left) {
            passTime(run, true, events);
        }
        arena.underWay = !arena.plan.empty() && isFightOn(run);
    }
    arena.pointsSpent = arena.underWay ? arena.pointsSpent : 0;
    return std::nullopt;
}

} // namespace

std::optional<int> pointsFor(const Action& action, const RuleSettings& rules)
{
    using Points = std::optional<int>;
    return std::visit(Overloaded{[&](const action::Move&) -> Points { return rules.moveCost; },
                                 [&](const action::Wait&) -> Points { return rules.moveCost; },
                                 [&](const action::Attack&) -> Points { return rules.attackCost; },
                                 [&](const action::Use&) -> Points { return rules.itemCost; },
                                 [&](const action::Equip&) -> Points { return rules.itemCost; },
                                 [](const auto&) -> Points { return std::nullopt; }},
                      action);
}

int pointsPerRound(const Run& run)
{
    // However the costs are set, a round always allows one action of any kind.
    const RuleSettings& rules = run.rules();
    return std::max(
        {rules.planPoints * run.actionsPerTurn(), rules.moveCost, rules.attackCost, rules.itemCost});
}

int pointsLeft(const Run& run)
{
    int left = pointsPerRound(run) - (run.arena ? run.arena->pointsSpent : 0);
    for (const PlannedAction& planned : planOf(run)) {
        left -= pointsFor(planned.action, run.rules()).value_or(0);
    }
    return left;
}

std::span<const PlannedAction> planOf(const Run& run)
{
    return run.arena ? run.arena->plan : std::span<const PlannedAction>{};
}

std::vector<Point> plannedRoute(const Run& run)
{
    std::vector<Point> route{run.player().at};
    for (const PlannedAction& planned : planOf(run)) {
        if (const auto* move = std::get_if<action::Move>(&planned.action)) {
            route.push_back(route.back() + move->step);
        }
    }
    return route;
}

std::vector<int> monsterTurnsOf(const Run& run)
{
    std::vector<int> turns;
    Arena ahead = run.arena.value_or(Arena{});
    for (const PlannedAction& planned : planOf(run)) {
        ahead.plan.erase(ahead.plan.begin());
        turns.push_back(turnsAfter(run, ahead, planned.action));
    }
    return turns;
}

Verdict plan(Run& run, const Action& action, Events& events)
{
    if (!run.arena) {
        return Refusal{"there is no fight to plan"};
    }
    Arena& arena = *run.arena;
    if (const auto* start = std::get_if<action::Go>(&action)) {
        return go(run, arena, start->once, events);
    }
    if (arena.underWay) {
        return Refusal{"the plan is under way"};
    }
    if (std::holds_alternative<action::Flee>(action)) {
        return flee(run, events);
    }
    if (const auto* unplan = std::get_if<action::Unplan>(&action)) {
        const int place = unplan->place.value_or(countOf(arena.plan) - 1);
        if (place < 0 || place >= countOf(arena.plan)) {
            return Refusal{"nothing is planned there"};
        }
        arena.plan.erase(arena.plan.begin() + place);
    } else if (Verdict refusal = add(run, arena, action)) {
        return refusal;
    }
    announce(run, events);
    return std::nullopt;
}

} // namespace mattock
