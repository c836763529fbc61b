#include "model/game/bots/bot_route.h"

#include "model/game/run/ground.h"
#include "model/game/run/run_cells.h"
#include "model/grid/walk.h"
#include "model/map/checks/floor_graph.h"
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

bool allowsStep(const Run& run, Point from, Point step)
{
    return (manhattanLength(step) <= 1 || allowsDiagonal(run, from, step)) && run.passages.allows(from, step);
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
    const auto visit = [&](Point cell, std::size_t before) {
        if (open[cell]) {
            open[cell] = false;
            visits.push_back({cell, before});
        }
    };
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
            if (open.valueOr(cell + step, false) && allowsStep(run, cell, step)) {
                visit(landingOf(run, cell + step), next);
            }
        }
        visit(landingOf(run, cell), next);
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
        const Point next = landingOf(run, cell + step);
        const bool isAllowed = open[next] && allowsStep(run, cell, step)
                               && (harm == Harm::Borne || !wouldBeHurt(run, run.player(), next));
        return isAllowed ? std::optional{next} : std::nullopt;
    });
}

std::vector<Point> routeRoundTraps(const Mask& open, const Run& run, const std::function<bool(Point)>& isGoal,
                                   Harm harm)
{
    Mask safe = open;
    bool avoidsAny = false;
    for (const RunObject* trap : run.objects.ofKind(kinds::trap)) {
        safe[trap->at] = safe[trap->at] && !run.shows(*trap);
        avoidsAny = avoidsAny || run.shows(*trap);
    }
    const std::vector<Point> route = routeOver(safe, run, isGoal, harm);
    return route.empty() && avoidsAny ? routeOver(open, run, isGoal, harm) : route;
}

Mask waysKnown(const Run& run, Daring daring)
{
    Mask open = waysOpen(run);
    subtract(open, maskWhere(run.knowledge, [](Knowledge known) { return known == Knowledge::Unknown; }));
    for (const RunObject* secret : run.objects.ofKind(kinds::secret)) {
        open[secret->at] = false;
    }
    for (const RunObject* trap : run.objects.ofKind(kinds::trap)) {
        open[trap->at] = open[trap->at] && (daring == Daring::Reckless || !run.shows(*trap));
    }
    if (daring != Daring::Safe) {
        for (const auto& [near, far] : run.passages.stairs()) {
            open[far] = open[far] || (open[near] && run.passable[far]);
        }
        return open;
    }
    for (const EntityKind& kind : {kinds::oneWay, kinds::linkedStairs}) {
        for (const RunObject* passage : run.objects.ofKind(kind)) {
            open[passage->at] = false;
        }
    }
    for (const Creature* foe : run.foesInSight()) {
        open.fill(foe->footprint(), false);
    }
    return open;
}

/// The cells that a player at `from` could come to, with the keys that they hold and those on the way.
BitMask reachableInRun(const Run& run, Point from)
{
    Mask walkable = run.passable;
    Map remaining{run.tiles.size(), TileId::Floor};
    for (const RunObject* object : run.objects.within(run.tiles.bounds())) {
        const Point cell = object->at;
        if (standsOnDoor(object->kind) && run.objects.solidAt(cell) == nullptr) {
            walkable[cell] =
                walkable[cell] || object->kind == kinds::secret || run.tileSet[run.tiles[cell]].walkable;
        }
        if (object->kind != kinds::lock || !contains(run.hero.inventory.keys, (*object)[fields::key])) {
            remaining.entities.push_back(*object);
        }
    }
    return reachableWithKeys(remaining, BitMask{walkable}, from);
}

/// The last one-way cell of a route, if no exit can be reached from there. If one can, then it can from the
/// cells before it too.
std::optional<Point> strandingOn(const Run& run, const std::vector<Point>& route)
{
    const std::vector<const RunObject*> exits = run.objects.ofKind(kinds::exit);
    const auto last =
        std::ranges::find_if(route, [&run](Point cell) { return run.passages.oneWays().contains(cell); });
    if (exits.empty() || last == route.end()) {
        return std::nullopt;
    }
    const BitMask reached = reachableInRun(run, *last);
    const auto isReached = [&reached](const RunObject* exit) { return reached[exit->at]; };
    return std::ranges::any_of(exits, isReached) ? std::nullopt : std::optional{*last};
}

/// Of no length where `next` is the far end of the stairs underfoot.
Point stepFor(const Run& run, Point next)
{
    return landingOf(run, next) - run.player().at;
}

} // namespace

std::vector<Point> routeToNearest(const Run& run, const std::function<bool(Point)>& isGoal, Harm harm)
{
    Mask open = waysOpen(run);
    while (true) {
        std::vector<Point> route = routeRoundTraps(open, run, isGoal, harm);
        const std::optional<Point> stranding = strandingOn(run, route);
        if (!stranding) {
            return route;
        }
        open[*stranding] = false;
    }
}

std::vector<Point> routeOverKnown(const Run& run, const std::function<bool(Point)>& isGoal, Daring daring,
                                  const std::vector<Rect>& shunned)
{
    Mask open = waysKnown(run, daring);
    for (const Rect area : shunned) {
        open.fill(area, false);
    }
    return routeOver(open, run, isGoal, daring == Daring::Reckless ? Harm::Borne : Harm::Shunned);
}

bool canHeadFor(const Run& run, Point next)
{
    const Point step = stepFor(run, next);
    return next != run.player().at && kingLength(step) <= 1 && allowsStep(run, run.player().at, step);
}

Action headFor(const Run& run, Point next)
{
    const Point step = stepFor(run, next);
    return step == Point{} ? Action{action::Operate{}} : Action{action::Move{step}};
}

} // namespace mattock
