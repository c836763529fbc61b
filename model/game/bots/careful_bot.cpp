#include "model/game/bots/careful_bot.h"

#include "model/game/bots/bot_gear.h"
#include "model/game/bots/bot_steps.h"
#include "model/game/bots/chores.h"
#include "model/game/bots/danger.h"
#include "model/game/bots/outfit.h"
#include "model/game/rules/planning.h"
#include "model/game/run/arrivals.h"
#include "model/game/run/ground.h"

namespace mattock {

namespace {

/// Taking takes all that fits, so with a full bag it may never come to the thing that is wanted.
constexpr int mostTakes = 3;

bool isSwitch(const RunObject& object)
{
    return (object.kind == kinds::lever || object.kind == kinds::plate) && !object.spent();
}

/// Uses up small healing for the wounds that rest has left, and keeps the best for fights.
std::optional<Action> eat(const Run& run)
{
    const Creature& player = run.player();
    const int wounds = player.stats.health - player.health;
    for (BagCell cell = 0; cell < countOf(run.hero.inventory.bag) && wounds > 0; ++cell) {
        const Stack* stack = run.hero.inventory.at(cell);
        const int amount = stack != nullptr ? healingOf(*stack, run.hero, *run.content) : 0;
        const bool isSmall = amount * 3 <= player.stats.health;
        if (amount > 0 && amount <= wounds && (isSmall || player.health * 2 < player.stats.health)) {
            return action::Use{carriedIn(cell)};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Action> CarefulBot::choose(const Run& run)
{
    const Danger danger = dangerIn(run);
    if (run.arena) {
        const bool isLost = planOf(run).empty() && danger.toll > run.player().health && !healInFight(run)
                            && run.player().health > danger.worstTurn && !std::exchange(m_hasFled, true);
        return isLost && run.rules().fleeSteps > 0 ? action::Flee{} : fightInArena(run);
    }
    m_scout.note(run);
    std::optional<Action> action = danger.hunters.empty() ? prepare(run) : fight(run, danger);
    m_damageTaken = run.damageTaken;
    if (action) {
        m_route.clear();
        if (std::holds_alternative<action::Drop>(*action)) {
            // Or it might go to and fro between two things, each of which looks better on the floor.
            m_takes[run.player().at] = mostTakes;
        }
        return action;
    }
    action = dealWithCell(run);
    return action ? action : travel(run);
}

/// With nobody hunting it.
std::optional<Action> CarefulBot::prepare(const Run& run)
{
    const Creature& player = run.player();
    if (const Condition* poison = player.under(EffectKind::Poison);
        poison != nullptr && player.health <= 2 * poison->amount) {
        if (auto action = healInFight(run)) {
            return action;
        }
    }
    if (wouldBeHurt(run, player, player.at)) {
        return healIfNeeded(run);
    }
    if (run.hero.inventory != m_settled.first || run.hero.experience != m_settled.second) {
        std::optional<Action> action = Outfit{run.hero, *run.content}.tidy();
        if (action = action ? action : chooseWeapon(run, false); action) {
            return action;
        }
        m_settled = {run.hero.inventory, run.hero.experience};
    }
    // It may be under fire from the dark, and then it is no time to rest.
    constexpr int waryTurns = 3;
    if (m_damageTaken < run.damageTaken && player.under(EffectKind::Poison) == nullptr) {
        m_waryUntil = run.turn + waryTurns;
    }
    if (wouldGainByRest(run, player) && run.turn >= m_waryUntil) {
        return action::Wait{};
    }
    m_hasFled = false;
    const std::optional<Action> meal = eat(run);
    return meal ? meal : pickFight(run);
}

std::optional<Action> CarefulBot::dealWithCell(const Run& run)
{
    const Point here = run.player().at;
    for (const RunObject* object : run.objects.at(here)) {
        if (object->kind == kinds::key || (object->kind == kinds::item && isLootFor(run, *object))) {
            ++m_takes[here];
            return action::Take{};
        }
        if ((object->kind == kinds::lever || object->kind == kinds::chest) && !object->spent()) {
            return action::Operate{};
        }
    }
    const bool mops = mustClean(run) && isSoiled(run, here) && run.carried(Tool::Mop) != nullptr;
    return mops ? std::optional<Action>{action::Clean{}} : std::nullopt;
}

std::optional<Action> CarefulBot::travel(const Run& run)
{
    const Point here = run.player().at;
    if (!m_route.empty() && m_route.back() == here) {
        m_route.pop_back();
    }
    if (m_route.empty() || run.showsTrapAt(m_route.back()) || run.foeAt(m_route.back()) != nullptr
        || !canHeadFor(run, m_route.back()) || !(this->*m_isGoal)(run, m_route.front())) {
        planRoute(run);
    }
    if (!m_route.empty()) {
        return headFor(run, m_route.back());
    }
    if (m_isGoal != &CarefulBot::isWorthSearch) {
        return isWayOut(run, here) ? std::optional<Action>{action::Descend{}} : std::nullopt;
    }
    for (const Point cell : Rect::at(here).grown(run.rules().searchRadius).intersected(run.tiles.bounds())) {
        if (run.knowledge[cell] == Knowledge::Seen || kingLength(cell - here) <= 1) {
            m_searched.insert(cell);
        }
    }
    return action::Search{};
}

void CarefulBot::planRoute(const Run& run)
{
    const Point here = run.player().at;
    const auto reaches = [&](Goal goal, Daring daring) {
        m_isGoal = goal;
        m_route.clear();
        // Only these two are dealt with by staying put.
        if ((goal == &CarefulBot::isWayOut || goal == &CarefulBot::isWorthSearch)
            && (this->*goal)(run, here)) {
            return true;
        }
        m_route = m_scout.routeTo(run, [&](Point cell) { return (this->*goal)(run, cell); }, daring);
        return !m_route.empty();
    };
    const std::array<std::pair<Goal, Daring>, 8> wishes{{{&CarefulBot::isWorthVisit, Daring::Safe},
                                                         {&CarefulBot::isWayOut, Daring::Safe},
                                                         {&CarefulBot::isWayOut, Daring::Onward},
                                                         {&CarefulBot::leadsOn, Daring::Onward},
                                                         {&CarefulBot::isWayOut, Daring::Reckless},
                                                         {&CarefulBot::leadsOn, Daring::Reckless},
                                                         {&CarefulBot::isWorthSearch, Daring::Onward},
                                                         {&CarefulBot::isWorthSearch, Daring::Reckless}}};
    if (std::ranges::none_of(std::span{wishes}.subspan(m_isLeaving ? 1 : 0),
                             [&](const auto& wish) { return reaches(wish.first, wish.second); })) {
        m_isGoal = nullptr;
    }
}

bool CarefulBot::isLootFor(const Run& run, const RunObject& object) const
{
    if (object.kind != kinds::item) {
        return object.kind == kinds::chest && !object.spent();
    }
    const auto taken = m_takes.find(object.at);
    return (taken == m_takes.end() || taken->second < mostTakes)
           && Outfit{run.hero, *run.content}.wouldTake(object.stack());
}

bool CarefulBot::isWorthVisit(const Run& run, Point cell) const
{
    const auto isLoot = [&](const RunObject* object) { return isLootFor(run, *object); };
    const Creature* captive = run.creatureAt(cell);
    return leadsOn(run, cell) || std::ranges::any_of(run.objects.at(cell), isLoot)
           || (captive != nullptr && captive->team == Team::Captive
               && countOf(followersIn(run)) < run.rules().mostCompanions);
}

bool CarefulBot::leadsOn(const Run& run, Point cell) const
{
    const auto opens = [](const RunObject* object) {
        return object->kind == kinds::key || isSwitch(*object);
    };
    return m_scout.isFrontier(run, cell) || std::ranges::any_of(run.objects.at(cell), opens)
           || (isSoiled(run, cell) && mustClean(run) && run.carried(Tool::Mop) != nullptr);
}

bool CarefulBot::isWayOut(const Run& run, Point cell) const
{
    return run.objects.find(cell, kinds::exit) != nullptr && !mustClean(run);
}

bool CarefulBot::isWorthSearch(const Run& run, Point cell) const
{
    return std::ranges::any_of(fourSteps, [&](Point step) {
        return run.tiles.valueOr(cell + step, TileId::Void) == TileId::Wall
               && !m_searched.contains(cell + step);
    });
}

} // namespace mattock
