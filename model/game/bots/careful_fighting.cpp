#include "model/game/bots/bot_gear.h"
#include "model/game/bots/bot_steps.h"
#include "model/game/bots/careful_bot.h"
#include "model/game/bots/danger.h"
#include "model/game/bots/outfit.h"
#include "model/game/run/reach.h"
#include "model/grid/walk.h"

namespace mattock {

namespace {

/// Whether at most two monsters could stand beside it.
bool isNarrow(const Run& run, Point cell)
{
    return std::ranges::count_if(eightSteps, [&](Point step) { return canStep(run.passable, cell, step); })
           <= 2;
}

/// A step towards a corridor or doorway that it can get to first.
std::optional<Action> takeCover(const Run& run, const Creature& nearestFoe)
{
    constexpr int furthest = 5;
    const Point here = run.player().at;
    const auto isCover = [&](Point cell) {
        return isNarrow(run, cell) && kingLength(cell - here) < kingLength(cell - nearestFoe.at);
    };
    const std::vector<Point> route =
        isNarrow(run, here)
            ? std::vector<Point>{}
            : routeOverKnown(
                  run, [&](Point cell) { return isCover(cell) || kingLength(cell - here) > furthest; },
                  Daring::Safe);
    return !route.empty() && isCover(route.front()) ? std::optional{headFor(run, route.back())}
                                                    : std::nullopt;
}

std::optional<Action> closeWith(const Run& run, const Creature& foe)
{
    const std::vector<Point> route =
        routeOverKnown(run, [&foe](Point cell) { return foe.footprint().contains(cell); }, Daring::Onward);
    const auto isPassage = [&run](Point cell) {
        return run.passages.oneWays().contains(cell) || run.passages.stairs().contains(cell);
    };
    const bool isNear =
        !route.empty() && countOf(route) <= longestChase && std::ranges::none_of(route, isPassage);
    return isNear ? std::optional{headFor(run, route.back())} : std::nullopt;
}

} // namespace

bool CarefulBot::isPatientWith(const Creature& foe)
{
    return m_spent[foe.id]++ < 2 * longestChase;
}

std::optional<Action> CarefulBot::runForExit(const Run& run)
{
    if (isWayOut(run, run.player().at)) {
        return action::Descend{};
    }
    const std::vector<Point> route =
        m_scout.routeTo(run, [&](Point cell) { return isWayOut(run, cell); }, Daring::Safe);
    m_isLeaving = m_isLeaving || !route.empty();
    return route.empty() ? std::nullopt : std::optional{headFor(run, route.back())};
}

std::optional<Action> CarefulBot::fight(const Run& run, const Danger& danger)
{
    const Creature& player = run.player();
    const bool isInPeril = player.health <= danger.worstTurn || player.health * 4 <= player.stats.health;
    const bool isLastBlow = danger.hunters.size() == 1
                            && danger.hunters.front()->health * 3 <= usualBlow(run) * 2
                            && cellToStrike(run, player, *danger.hunters.front());
    if (auto action = isInPeril && !isLastBlow ? healInFight(run) : std::nullopt) {
        return action;
    }
    if (auto action = danger.toll * 3 > player.health * 2 ? useAid(run, danger) : std::nullopt) {
        return action;
    }
    const bool isLost =
        danger.toll > player.health && danger.toll > player.health + Outfit{run.hero, *run.content}.healing();
    if (auto action = isLost ? runForExit(run) : std::nullopt) {
        return action;
    }
    const bool isPressed = std::ranges::any_of(
        danger.hunters, [&](const Creature* foe) { return areInTouch(run, player, *foe); });
    if (auto action = isPressed ? chooseWeapon(run, true) : std::nullopt) {
        return action;
    }
    const auto isInReach = [&](const Creature* foe) { return cellToStrike(run, player, *foe).has_value(); };
    const Creature* target = nullptr;
    for (const Creature* foe : danger.hunters) {
        target = (target == nullptr || foe->health < target->health) && isInReach(foe) ? foe : target;
    }
    if (target == nullptr) {
        return meet(run, danger);
    }
    m_spent.erase(target->id);
    return action::Attack{cellToStrike(run, player, *target).value_or(target->at)};
}

/// With no hunter in reach. It lets those that walk come to it, and goes after those that keep their
/// distance.
std::optional<Action> CarefulBot::meet(const Run& run, const Danger& danger)
{
    if (auto action = weaponOf(run, run.player()).item == nullptr ? chooseWeapon(run, false) : std::nullopt) {
        return action;
    }
    const auto walks = [](const Creature* foe) { return foe->nature->tactic != Tactic::Shoot; };
    const bool allWalk = std::ranges::all_of(danger.hunters, walks);
    for (const Creature* foe : danger.hunters) {
        if (walks(foe) != allWalk || !isPatientWith(*foe)) {
            continue;
        }
        if (!allWalk || m_spent[foe->id] > longestChase) {
            if (auto action = closeWith(run, *foe)) {
                return action;
            }
            continue;
        }
        const bool isOutnumbered = danger.hunters.size() > 1 && danger.toll * 3 > run.player().health;
        return (isOutnumbered ? takeCover(run, *foe) : std::nullopt).value_or(action::Wait{});
    }
    return std::nullopt;
}

/// With nobody hunting it: it starts the fights that it can easily win.
std::optional<Action> CarefulBot::pickFight(const Run& run)
{
    for (const Creature* foe : run.foesInSight()) {
        if (tollOf(run, {foe}) * 2 > run.player().health || !isPatientWith(*foe)) {
            continue;
        }
        if (const auto cell = cellToStrike(run, run.player(), *foe)) {
            return action::Attack{*cell};
        }
        if (auto action = closeWith(run, *foe)) {
            return action;
        }
    }
    return std::nullopt;
}

} // namespace mattock
