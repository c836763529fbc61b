#include "widgets/play/session/player_choices.h"

#include "model/game/rules/planning.h"
#include "model/game/run/ground.h"
#include "model/game/run/run_cells.h"
#include "model/game/wording/naming.h"
#include "model/grid/walk.h"
#include "model/map/tile_effects.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/session/play_session.h"

namespace mattock {

std::optional<Action> obviousAction(const Run& run)
{
    if (run.arena) {
        return planOf(run).empty() ? std::nullopt : std::optional<Action>{action::Go{}};
    }
    std::optional<Action> action;
    for (const RunObject* object : run.objects.at(run.player().at)) {
        if (object->kind == kinds::item
            && Inventory{run.hero.inventory}.add({object->type, 1, (*object)[fields::level]}, *run.content)
                   == 0) {
            return action::Take{};
        }
        if ((object->kind == kinds::chest || object->kind == kinds::lever) && !object->spent()) {
            return action::Operate{};
        }
        action = object->kind == kinds::exit ? action::Descend{} : action;
        action = object->kind == kinds::linkedStairs && !action ? action::Operate{} : action;
    }
    return action;
}

QString describeObviousAction(const Run& run)
{
    const std::optional<Action> action = run.over() || run.arena ? std::nullopt : obviousAction(run);
    const Point here = run.player().at;
    if (!action) {
        return {};
    }
    if (std::holds_alternative<action::Take>(*action)) {
        const auto names = transformed(run.objects.at(here, kinds::item),
                                       [&](const RunObject* item) { return stackName(item->stack(), run); });
        return PlaySession::tr("take %1").arg(
            qt(names.size() > 3 ? counted(countOf(names), "thing") : listed(names)));
    }
    if (std::holds_alternative<action::Descend>(*action)) {
        return PlaySession::tr("take the stairs down");
    }
    if (run.objects.findUnspent(here, kinds::chest) != nullptr) {
        return PlaySession::tr("open the chest");
    }
    return run.objects.findUnspent(here, kinds::lever) != nullptr ? PlaySession::tr("pull the lever")
                                                                  : PlaySession::tr("take the stairs");
}

std::vector<Point> knownRouteTo(const Run& run, Point cell)
{
    // Looking no further than this keeps it quick on any map.
    constexpr int range = 64;
    const Point from = plannedRoute(run).back();
    const Rect area = Rect::at(from).grown(range).intersected(run.passable.bounds());
    Mask known{area.size()};
    for (const Point place : area) {
        known[place - area.corner()] = run.passable[place] && run.knowledge[place] != Knowledge::Unknown;
    }
    for (const RunObject* object : run.objects.within(area)) {
        const bool isGoal = object->at == cell || object->at == from;
        if (run.shows(*object)
            && (object->kind == kinds::trap || object->kind == kinds::lock
                || landingOf(run, object->at) != object->at)) {
            known[object->at - area.corner()] = isGoal;
        }
    }
    if ((anyHurtsOrSlows(run.tileSet) || !run.passages.oneWays().empty()) && area.contains(from)) {
        std::vector<Point> route = easiestRoute(
            run, from, area, [cell](Point place) { return place == cell; },
            [&](Point place, Point step) {
                const bool isOpen =
                    canStep(known, place - area.corner(), step) && run.passages.allows(place, step);
                return isOpen ? std::optional{place + step} : std::nullopt;
            });
        if (!route.empty()) {
            route.push_back(from);
        }
        std::ranges::reverse(route);
        return route;
    }
    std::vector<Point> cells =
        shortestWalk(known, from - area.corner(), cell - area.corner()).value_or(Walk{}).cells;
    for (Point& step : cells) {
        step = step + area.corner();
    }
    return cells;
}

} // namespace mattock
