#include "widgets/play/session/aim.h"

#include "model/game/rules/planning.h"
#include "model/game/rules/using.h"
#include "model/game/run/reach.h"

namespace mattock {

namespace {

const Stack* stackOf(const Aim& aim, const Run& run)
{
    return run.hero.inventory.at(aim.item.value_or(-1));
}

} // namespace

std::vector<Point> Aim::allowedCells(const Run& run) const
{
    const Stack* stack = stackOf(*this, run);
    std::vector<Point> cells = stack != nullptr
                                   ? cellsToAimAt(run, *effectOf(run, *stack))
                                   : cellsInReach(run, plannedRoute(run).back(), weaponOf(run, run.player()));
    std::erase_if(cells, [&run](Point cell) { return run.knowledge[cell] != Knowledge::Seen; });
    return cells;
}

std::vector<Point> Aim::struckCells(const Run& run) const
{
    if (!contains(allowedCells(run), cursor)) {
        return {};
    }
    const Stack* stack = stackOf(*this, run);
    return stack != nullptr ? cellsAffected(run, castingOf(run, *stack, cursor))
                            : cellsStruck(run, plannedRoute(run).back(), weaponOf(run, run.player()), cursor);
}

Action Aim::action(const Run& run) const
{
    // By name where that is enough, since a plan's earlier actions may move things about in the bag.
    const Stack* stack = stackOf(*this, run);
    if (stack == nullptr || !item) {
        return action::Attack{cursor};
    }
    return action::Use{run.itemType(stack->item).scroll ? carriedIn(*item) : stack->item, cursor};
}

void Aim::nextTarget(const Run& run)
{
    const std::vector<Point> allowed = allowedCells(run);
    std::vector<Point> inReach;
    std::vector<Point> all;
    for (const Creature* foe : run.foesInSight()) {
        all.push_back(foe->at);
        if (const auto cell =
                std::ranges::find_if(allowed, [foe](Point each) { return foe->footprint().contains(each); });
            cell != allowed.end()) {
            inReach.push_back(*cell);
        }
    }
    const std::vector<Point>& targets = inReach.empty() ? all : inReach;
    if (const auto current = std::ranges::find(targets, cursor); !targets.empty()) {
        cursor = current == targets.end() || current + 1 == targets.end() ? targets.front() : *(current + 1);
    }
}

} // namespace mattock
