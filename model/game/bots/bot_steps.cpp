#include "model/game/bots/bot_steps.h"

#include "model/game/bots/bot_gear.h"
#include "model/game/bots/bot_route.h"
#include "model/game/rules/planning.h"
#include "model/game/run/filth.h"
#include "model/game/run/reach.h"

namespace mattock {

namespace {

bool canAfford(const Run& run, const Action& action)
{
    return pointsFor(action, run.rules()).value_or(0) <= pointsLeft(run);
}

} // namespace

bool mustClean(const Run& run)
{
    return percentToClean(run) > 0 && percentCleaned(run) < percentToClean(run);
}

bool isSoiled(const Run& run, Point cell)
{
    return run.knowledge[cell] != Knowledge::Unknown && run.filth.contains(cell);
}

std::optional<Action> strikeInReach(const Run& run)
{
    const Creature* foe = weakestInReach(run, run.player());
    const auto cell = foe != nullptr ? cellToStrike(run, run.player(), *foe) : std::nullopt;
    return cell ? std::optional<Action>{action::Attack{*cell}} : std::nullopt;
}

Action fightInArena(const Run& run)
{
    const std::vector<const Creature*> foes = run.foesInSight();
    if (!planOf(run).empty()) {
        // An attack falls on whoever has come into reach by then.
        const Action blow = foes.empty() ? Action{action::Wait{}} : Action{action::Attack{foes.front()->at}};
        return run.rules().roundTurns > 0 && canAfford(run, blow) ? blow : action::Go{};
    }
    for (const auto urge : {healIfNeeded, strikeInReach}) {
        if (auto action = urge(run)) {
            return *std::move(action);
        }
    }
    return (foes.empty() ? std::nullopt : stepTowardsFoe(run, *foes.front())).value_or(action::Wait{});
}

std::optional<Action> stepTowardsFoe(const Run& run, const Creature& foe)
{
    const std::vector<Point> route =
        routeToNearest(run, [&foe](Point cell) { return foe.footprint().contains(cell); });
    return route.empty() || countOf(route) > longestChase ? std::nullopt
                                                          : std::optional<Action>{headFor(run, route.back())};
}

} // namespace mattock
