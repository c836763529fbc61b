#include "model/game/bots/bot_route.h"

#include "model/game/run/ground.h"
#include "model/grid/walk.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

Mask waysOpen(const Run& run)
{
    Mask open = run.passable;
    for (const EntityKind& kind : {kinds::secret, kinds::lock}) {
        for (const RunObject* object : run.objects.ofKind(kind)) {
            const RunObject* lock = run.objects.find(object->at, kinds::lock);
            const bool opens = kind == kinds::secret || run.tileSet[run.tiles[object->at]].walkable;
            open[object->at] =
                open[object->at]
                || (opens && run.objects.solidAt(object->at) == nullptr
                    && run.objects.find(object->at, kinds::gate) == nullptr
                    && (lock == nullptr || contains(run.hero.inventory.keys, (*lock)[fields::key])));
        }
    }
    return open;
}

/// A lock or a secret door gives way only to a straight step. A closed door beside a diagonal one would stop
/// a blow at whoever gets in the way.
bool allowsDiagonal(const Run& run, Point from, Point step)
{
    return canStep(run.passable, from, step) && !run.opaque[{from.x + step.x, from.y}]
           && !run.opaque[{from.x, from.y + step.y}];
}

/// Breadth first, and no further than the first goal.
std::vector<Point> search(Mask open, const Run& run, const std::function<bool(Point)>& isGoal)
{
    constexpr std::array<Point, 8> straightFirst{
        {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    struct Visit {
        Point cell;
        std::size_t before;
    };
    const Point from = run.player().at;
    std::vector<Visit> visits{{from, 0}};
    open[from] = false;
    for (std::size_t next = 0; next < visits.size(); ++next) {
        const Point cell = visits[next].cell;
        if (next > 0 && isGoal(cell)) {
            std::vector<Point> route;
            for (std::size_t back = next; back > 0; back = visits[back].before) {
                route.push_back(visits[back].cell);
            }
            return route;
        }
        for (const Point step : straightFirst) {
            if (open.valueOr(cell + step, false)
                && (manhattanLength(step) == 1 || allowsDiagonal(run, cell, step))) {
                open[cell + step] = false;
                visits.push_back({cell + step, next});
            }
        }
    }
    return {};
}

std::vector<Point> routeOver(const Mask& open, const Run& run, const std::function<bool(Point)>& isGoal,
                             Harm harm)
{
    if (!anyHurtsOrSlows(run.tileSet)) {
        return search(open, run, isGoal);
    }
    return easiestRoute(run, run.player().at, open.bounds(), isGoal, [&](Point cell, Point step) {
        return open[cell + step] && (manhattanLength(step) == 1 || allowsDiagonal(run, cell, step))
               && (harm == Harm::Borne || !wouldBeHurt(run, run.player(), cell + step));
    });
}

} // namespace

std::vector<Point> routeToNearest(const Run& run, const std::function<bool(Point)>& isGoal, Harm harm)
{
    const Mask open = waysOpen(run);
    Mask safe = open;
    bool avoidsAny = false;
    for (const RunObject* trap : run.objects.ofKind(kinds::trap)) {
        safe[trap->at] = safe[trap->at] && !run.shows(*trap);
        avoidsAny = avoidsAny || run.shows(*trap);
    }
    const std::vector<Point> route = routeOver(safe, run, isGoal, harm);
    return route.empty() && avoidsAny ? routeOver(open, run, isGoal, harm) : route;
}

bool canHeadFor(const Run& run, Point next)
{
    const Point step = next - run.player().at;
    return manhattanLength(step) == 1
           || (kingLength(step) == 1 && allowsDiagonal(run, run.player().at, step));
}

} // namespace mattock
