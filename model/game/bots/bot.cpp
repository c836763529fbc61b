#include "model/game/bots/bot.h"

#include "model/game/bots/bot_gear.h"
#include "model/game/bots/bot_route.h"
#include "model/game/bots/bot_steps.h"
#include "model/game/run/filth.h"
#include "model/map/tile_effects.h"
#include "model/problems/problem.h"

namespace mattock {

namespace {

/// What there is to do on the player's own cell.
std::optional<Action> useThisCell(const Run& run, bool loots)
{
    const Point here = run.player().at;
    for (const RunObject* object : run.objects.at(here)) {
        if (object->kind == kinds::key
            || (object->kind == kinds::item && (loots || mustClean(run)) && isWorthTaking(run, *object))) {
            return action::Take{};
        }
        if (!object->spent() && (object->kind == kinds::lever || (object->kind == kinds::chest && loots))) {
            return action::Operate{};
        }
    }
    if (mustClean(run) && isSoiled(run, here) && run.carried(Tool::Mop) != nullptr) {
        return action::Clean{};
    }
    return std::nullopt;
}

std::vector<Point> routeToUnspent(const Run& run, std::initializer_list<EntityKind> wanted, Harm harm)
{
    std::set<Point> goals;
    for (const EntityKind& kind : wanted) {
        for (const RunObject* object : run.objects.ofKind(kind)) {
            if (!object->spent()) {
                goals.insert(object->at);
            }
        }
    }
    return routeToNearest(run, [&goals](Point cell) { return goals.contains(cell); }, harm);
}

/// To the exit, or else to whatever may open the way there.
std::vector<Point> routeOnward(const Run& run, Harm harm)
{
    std::vector<Point> route;
    if (!mustClean(run)) {
        route = routeToUnspent(run, {kinds::exit}, harm);
    } else if (run.carried(Tool::Mop) != nullptr) {
        route = routeToNearest(run, [&run](Point cell) { return isSoiled(run, cell); }, harm);
    }
    return route.empty() ? routeToUnspent(run, {kinds::key, kinds::lever, kinds::plate}, harm) : route;
}

} // namespace

std::optional<Action> Bot::choose(const Run& run)
{
    // Resting and searching take a while.
    const std::int64_t patience = m_kind == BotKind::Careful ? 8 : 1;
    constexpr int actionsPerCell = 4;
    if (run.over()
        || ++m_actions > patience * (2000 + (actionsPerCell * run.dungeon().tiles.size().area()))) {
        return std::nullopt;
    }
    if (m_kind == BotKind::Careful) {
        return m_careful.choose(run);
    }
    if (run.arena) {
        return fightInArena(run);
    }
    if (auto action = healIfNeeded(run)) {
        return action;
    }
    if (auto action = m_kind == BotKind::Explorer ? engage(run) : std::nullopt) {
        return action;
    }
    if (auto action = useThisCell(run, m_kind == BotKind::Explorer)) {
        return action;
    }
    return travel(run);
}

std::optional<Action> Bot::engage(const Run& run)
{
    if (auto action = strikeInReach(run)) {
        return action;
    }
    bool isThreatened = false;
    for (const Creature* foe : run.foesInSight()) {
        isThreatened = isThreatened || foe->mind.mood == Mood::Hunting;
        const bool isNuisance = (foe->mind.mood == Mood::Hunting && foe->nature->tactic != Tactic::Close)
                                || (foe->nature->filthChance > 0 && percentToClean(run) > 0);
        if (isNuisance && m_chases[foe->id]++ < longestChase) {
            if (auto action = stepTowardsFoe(run, *foe)) {
                return action;
            }
        }
    }
    return isThreatened ? std::nullopt : improveGear(run);
}

void Bot::noteLoot(const Run& run)
{
    const auto isWanted = [&run](const RunObject* object) {
        return (object->kind == kinds::item && isWorthTaking(run, *object))
               || (object->kind == kinds::chest && !object->spent());
    };
    bool changed =
        std::erase_if(m_loot,
                      [&](Point cell) { return std::ranges::none_of(run.objects.at(cell), isWanted); })
        > 0;
    const Rect inSight = Rect::spanning(run.seen);
    for (const RunObject* object : run.objects.within(inSight)) {
        if (run.knowledge[object->at] == Knowledge::Seen && isWanted(object)
            && !m_givenUp.contains(object->at)) {
            changed = m_loot.insert(object->at).second || changed;
        }
    }
    if (changed) {
        m_route.clear();
    }
}

void Bot::planRoute(const Run& run)
{
    m_route = m_loot.empty() ? std::vector<Point>{}
                             : routeToNearest(run, [this](Point cell) { return m_loot.contains(cell); });
    if (!m_route.empty()) {
        return;
    }
    m_givenUp.merge(m_loot);
    m_loot.clear();
    m_route = routeOnward(run, Harm::Shunned);
    if (m_route.empty() && anyHurts(run.tileSet)) {
        m_route = routeOnward(run, Harm::Borne);
    }
}

std::optional<Action> Bot::travel(const Run& run)
{
    const Point here = run.player().at;
    if (m_kind == BotKind::Explorer) {
        noteLoot(run);
    }
    const bool mayLeave = run.objects.find(here, kinds::exit) != nullptr && !mustClean(run);
    if (mayLeave && m_loot.empty()) {
        return action::Descend{};
    }
    if (!m_route.empty() && m_route.back() == here) {
        m_route.pop_back();
    }
    // Having been moved, or having spotted a trap, calls for a new way.
    if (m_route.empty() || run.showsTrapAt(m_route.back()) || !canHeadFor(run, m_route.back())) {
        planRoute(run);
    }
    if (m_route.empty()) {
        return mayLeave ? std::optional<Action>{action::Descend{}} : std::nullopt;
    }
    return headFor(run, m_route.back());
}

BotResult playByBot(const RunSetup& setup, BotKind kind, bool record, const std::function<bool()>& cancelled,
                    const std::function<void(const Run&)>& observe)
{
    Bot bot{kind};
    Run run = startRun(setup);
    Replay replay{setup};
    int lowestHealth = 100;
    const auto look = [&] {
        lowestHealth = std::min(lowestHealth, run.player().health * 100 / run.player().stats.health);
        if (observe) {
            observe(run);
        }
    };
    look();
    for (auto action = bot.choose(run); action && std::holds_alternative<Events>(act(run, *action));
         action = bot.choose(run)) {
        if (cancelled && cancelled()) {
            throw Cancelled{};
        }
        look();
        if (record) {
            replay.steps.push_back({*action, hashOf(run)});
        }
    }
    return {run.ending,      run.turn,
            run.damageTaken, run.killer,
            lowestHealth,    run.dungeon().player().at,
            heroOf(run),     record ? std::make_shared<const Replay>(std::move(replay)) : nullptr};
}

} // namespace mattock
