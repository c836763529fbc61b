#include "model/game/rules/tactics.h"

#include "model/game/rules/combat.h"
#include "model/game/rules/effects.h"
#include "model/game/run/ground.h"
#include "model/game/run/reach.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"

namespace mattock {

namespace {

template <class Accepts>
const Creature* findAround(const Run& run, const Creature& centre, int range, Accepts accepts)
{
    const Creature* nearest = nullptr;
    for (const Point cell : centre.footprint().grown(range)) {
        const Creature* other = run.creatureAt(cell);
        if (other != nullptr && accepts(*other)
            && (nearest == nullptr
                || squaredLength(other->at - centre.at) < squaredLength(nearest->at - centre.at))) {
            nearest = other;
        }
    }
    return nearest;
}

} // namespace

void Tactics::fight(Creature& creature, Point goal)
{
    const bool wasRecovering = std::exchange(creature.recovering, false);
    const bool hasActed = wasRecovering ? keepAway(creature) : support(creature);
    if (!hasActed && !attack(creature)) {
        approach(creature, goal);
    }
}

void Tactics::hunt(Creature& monster, int extraSteps)
{
    Point& goal = monster.mind.goal;
    for (; extraSteps > 0 && !cellToStrike(m_run, monster, m_run.player()) && approach(monster, goal);
         --extraSteps) {
        if (monster.delay > 0) {
            return;
        }
        if (monster.mind.sense == Sense::Smell) {
            goal = monster.at + stepAlongScent(m_run, monster).value_or(Point{});
        }
    }
    fight(monster, goal);
}

bool Tactics::approach(Creature& creature, Point goal)
{
    // A scent leads to the very next cell, which needs no search.
    const Point offset = goal - creature.at;
    const bool isNext = kingLength(offset) == 1 && canMove(m_run, creature, offset)
                        && !stepsIntoHarm(m_run, creature, offset);
    return offset != Point{} && (isNext || creature.mind.sense != Sense::Smell)
           && step(creature, isNext ? offset : m_ways.stepTowards(creature, goal));
}

void Tactics::flee(Creature& monster)
{
    if (!step(monster, m_ways.stepAwayFrom(monster, m_run.player().at))) {
        attack(monster);
    }
}

void Tactics::accompany(Creature& companion)
{
    // In an arena there is nothing else to do, however far off the fight is.
    const int range =
        m_run.arena ? std::max(m_run.tiles.width(), m_run.tiles.height()) : m_run.rules().guardRange;
    const Creature* threat = findAround(m_run, m_run.player(), range, [&](const Creature& other) {
        return other.team == Team::Foe && other.mind.mood == Mood::Hunting
               && (m_run.sees(other) || areInTouch(m_run, companion, other));
    });
    if (threat != nullptr && kingLength(companion.at - m_run.player().at) <= range) {
        // One who supports stays by the player, and leaves the front to the others.
        fight(companion, companion.nature->tactic == Tactic::Support ? m_run.player().at : threat->at);
    } else {
        follow(companion);
    }
}

bool Tactics::keepAway(Creature& creature)
{
    const Creature* threat =
        findAround(m_run, creature, m_run.rules().keepAwayRange,
                   [&creature](const Creature& other) { return creature.opposes(other); });
    return threat != nullptr && step(creature, m_ways.stepAwayFrom(creature, threat->at));
}

bool Tactics::support(Creature& creature)
{
    const MonsterType& nature = *creature.nature;
    const EffectType* effect =
        nature.tactic == Tactic::Support ? findNamed(m_run.content->effects, nature.effect) : nullptr;
    if (effect == nullptr) {
        return false;
    }
    const std::vector<Point> inReach = cellsInReach(m_run, creature.at, {Reach::Ranged, nature.range});
    const Creature* needy = findAround(m_run, creature, nature.range, [&](const Creature& other) {
        return other.team == creature.team && other.health < other.stats.health
               && other.under(effect->kind) == nullptr && contains(inReach, other.at);
    });
    if (needy == nullptr || !m_run.chance.percent(nature.effectChance)) {
        return false;
    }
    creature.recovering = true;
    applyEffect(m_run, {.effect = effect, .at = needy->at, .by = creature.id}, m_events);
    return true;
}

bool Tactics::attack(Creature& creature)
{
    const Creature& player = m_run.player();
    const bool isFoe = creature.team == Team::Foe;
    // A monster shoots only at what it sees; otherwise it strikes what it touches.
    const bool canAim = !isFoe || creature.mind.sense == Sense::Sight || creature.mind.sense == Sense::Touch;
    const Creature* target = isFoe && canAim && cellToStrike(m_run, creature, player) ? &player : nullptr;
    if (target == nullptr) {
        target = isFoe ? findAround(m_run, creature, 1,
                                    [&](const Creature& other) {
                                        return creature.opposes(other) && areInTouch(m_run, creature, other);
                                    })
                       : weakestInReach(m_run, creature);
    }
    if (target != nullptr) {
        attackCreature(m_run, creature, m_run[target->id], m_events);
    }
    return target != nullptr;
}

bool Tactics::step(Creature& creature, std::optional<Point> way)
{
    if (way) {
        moveCreature(m_run, creature, creature.at + *way, m_events);
        bogDown(m_run, creature, m_events);
    }
    return way.has_value();
}

void Tactics::follow(Creature& companion)
{
    const int closeEnough = m_run.rules().followRange;
    constexpr int leftBehind = 16;
    const Point leader = m_run.player().at;
    const Spread& way = m_ways.to(leader);
    if (way.costAt(companion.at) <= leftBehind || m_run.sees(companion)) {
        // On the march they keep the player's pace.
        for (int paces = m_run.actionsPerTurn();
             paces > 0 && companion.delay == 0 && way.costAt(companion.at) > closeEnough; --paces) {
            step(companion, m_ways.stepTowards(companion, leader));
        }
        return;
    }
    // Out of sight, one who has been left behind catches up.
    const Point from = companion.at;
    if (moveNear(m_run, companion, leader, closeEnough)) {
        m_events.emplace_back(event::Move{companion.id, from, companion.at});
    }
}

} // namespace mattock
