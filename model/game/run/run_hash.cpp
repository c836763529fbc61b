#include "model/game/run/digest.h"
#include "model/game/run/run.h"

#include <fmt/core.h>

// What is digested here, in `run_objects.cpp`, `run_cells.cpp` and `arrivals.cpp` must stay as it is, or
// stored replays would no longer match.

namespace mattock {

namespace {

/// Empty cells and slots count for nothing, so that there can be more of them later.
std::uint64_t digestOfBelongings(const Inventory& inventory)
{
    std::uint64_t sum = Digest{"gold"}.numbers({inventory.gold}).value();
    for (BagCell cell = 0; cell < countOf(inventory.bag); ++cell) {
        if (const Stack* stack = inventory.at(cell)) {
            sum += Digest{"bag"}.name(stack->item).numbers({cell, stack->count, stack->level}).value();
        }
    }
    for (const Slot slot : allSlots) {
        sum += inventory.in(slot).empty() ? 0 : Digest{slotNames[slot]}.name(inventory.in(slot)).value();
    }
    for (const int key : inventory.keys) {
        sum += Digest{"key"}.numbers({key}).value();
    }
    return sum;
}

std::uint64_t digestOfHero(const Hero& hero)
{
    std::uint64_t learnt = 0;
    for (const std::string& scroll : hero.identified) {
        learnt += Digest{"identified"}.name(scroll).value();
    }
    for (const auto& [monster, facts] : hero.bestiary) {
        for (const Fact& fact : facts) {
            learnt += Digest{factKindNames[fact.kind]}.name(monster).name(fact.detail).value();
        }
    }
    return Digest{"hero"}
        .numbers({hero.level, hero.experience, hero.points})
        .part(digestOfBelongings(hero.inventory))
        .part(learnt)
        .value();
}

std::uint64_t digestOfCreature(const Creature& creature)
{
    const Mind& mind = creature.mind;
    std::uint64_t conditions = 0;
    for (const Condition& condition : creature.conditions) {
        conditions += Digest{condition.effect.name}.numbers({condition.amount, condition.turnsLeft}).value();
    }
    if (creature.delay > 0) {
        conditions += Digest{"delay"}.numbers({creature.delay}).value();
    }
    return Digest{teamNames[creature.team]}
        .numbers({static_cast<int>(creature.id), creature.health, creature.stats.health,
                  creature.stats.strength, creature.lifetime.value_or(0), mind.patience})
        .cell(creature.at)
        .name(moodNames[mind.mood])
        .name(senseNames[mind.sense])
        .cell(mind.goal)
        .part(conditions)
        .value();
}

/// The rest stand still, and count again once the player comes near.
std::uint64_t digestOfActiveCreatures(const Run& run)
{
    std::uint64_t sum = 0;
    for (const CreatureId id : run.tended) {
        sum += run[id].needsTending() ? digestOfCreature(run[id]) : 0;
    }
    for (const CreatureId id : run.creaturesWithin(run.activeArea())) {
        sum += run[id].needsTending() ? 0 : digestOfCreature(run[id]);
    }
    return sum;
}

std::uint64_t digestOfRun(const Run& run)
{
    Digest digest{endingNames[run.ending]};
    digest.numbers({newestRules, run.turn, run.actionsUsed, run.damageTaken, run.kills})
        .numbers(
            {countOf(run.seen), run.scentsLaid, countOf(run.scent), countOf(run.filth), run.cellsCleaned})
        .cell(run.facing)
        .part(run.chance.state())
        .part(run.cellsDigest)
        .part(run.objects.digest())
        .part(run.arrivalsDigest)
        .part(digestOfHero(run.hero))
        .part(digestOfActiveCreatures(run));
    if (run.arena) {
        digest.part(digestOfRun(*run.arena->dungeon)).flag(run.arena->underWay);
        if (run.arena->pointsSpent > 0) {
            digest.numbers({run.arena->pointsSpent});
        }
        for (const PlannedAction& planned : run.arena->plan) {
            digest.name(textOf(planned.action));
        }
    }
    return digest.value();
}

} // namespace

std::string hashOf(const Run& run)
{
    return fmt::format("{:016x}", digestOfRun(run));
}

} // namespace mattock
