#include "model/game/run/ground.h"

#include "model/game/content/game_presence.h"
#include "model/map/tile_effects.h"

#include <queue>

#include <cstdint>
#include <limits>

namespace mattock {
namespace {

/// The tile under a creature at `corner` that has most of `effect`; null if none has more than `usual`.
const Tile* worstUnder(const Run& run, const Creature& creature, Point corner, int Tile::* effect, int usual)
{
    const Tile* worst = nullptr;
    for (const Point cell : Rect::at(corner, creature.footprint().size()).intersected(run.tiles.bounds())) {
        const Tile& tile = run.tileSet[run.tiles[cell]];
        worst = tile.*effect > (worst != nullptr ? worst->*effect : usual) ? &tile : worst;
    }
    return creature.under(EffectKind::Featherfall) == nullptr ? worst : nullptr;
}

/// The health that a way costs, and then its time in hundredths of a turn.
using Toil = std::pair<std::int64_t, std::int64_t>;

Toil afterStep(Toil toil, const Tile& onto, Point step)
{
    // A diagonal takes no longer, but a way without needless ones looks better.
    return {toil.first + (std::int64_t{onto.stepDamage} * onto.stepTurns),
            toil.second + (std::int64_t{100} * onto.stepTurns) + manhattanLength(step) - 1};
}

} // namespace

const Tile* harmUnder(const Run& run, const Creature& creature, Point corner)
{
    return worstUnder(run, creature, corner, &Tile::stepDamage, 0);
}

bool stepsIntoHarm(const Run& run, const Creature& creature, Point step)
{
    return wouldBeHurt(run, creature, creature.at + step) && !wouldBeHurt(run, creature, creature.at);
}

void bogDown(const Run& run, Creature& creature, Events& events)
{
    if (const Tile* tile = worstUnder(run, creature, creature.at, &Tile::stepTurns, 1);
        tile != nullptr && !run.arena) {
        creature.delay = tile->stepTurns - 1;
        events.emplace_back(event::Slow{creature.id, tile->name, tile->stepTurns});
    }
}

bool healthMatters(const Run& run)
{
    return usesBuiltInGame(*run.content) || anyHurts(run.tileSet);
}

std::vector<Point> easiestRoute(const Run& run, Point from, Rect area,
                                const std::function<bool(Point)>& isGoal, const StepRule& leadsTo)
{
    struct Arrival {
        Toil toil{std::numeric_limits<std::int64_t>::max(), 0};
        Point before;
    };
    using Waiting = std::pair<Toil, Point>;
    Grid<Arrival> arrivals{area.size()};
    const auto arrivalAt = [&](Point cell) -> Arrival& { return arrivals[cell - area.corner()]; };
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    const auto tryStep = [&](Toil toil, Point cell, Point step) {
        const std::optional<Point> next = area.contains(cell + step) ? leadsTo(cell, step) : std::nullopt;
        if (!next || !area.contains(*next)) {
            return;
        }
        if (const Toil further = afterStep(toil, run.tileSet[run.tiles[*next]], step);
            further < arrivalAt(*next).toil) {
            arrivalAt(*next) = {further, cell};
            waiting.emplace(further, *next);
        }
    };
    arrivalAt(from).toil = Toil{};
    waiting.emplace(Toil{}, from);
    while (!waiting.empty()) {
        const auto [toil, cell] = waiting.top();
        waiting.pop();
        if (cell != from && isGoal(cell)) {
            std::vector<Point> route;
            for (Point back = cell; back != from; back = arrivalAt(back).before) {
                route.push_back(back);
            }
            return route;
        }
        for (const Point step : eightSteps) {
            tryStep(toil, cell, step);
        }
        tryStep(toil, cell, {});
    }
    return {};
}

} // namespace mattock
