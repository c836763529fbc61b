#include "model/game/run/spread.h"

#include "model/game/run/ground.h"
#include "model/game/run/run_cells.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

constexpr int costOfHarm = 1000;

bool canLeave(const Run& run, Point cell, Point step)
{
    return run.passable[cell] && (run.passages.empty() || run.passages.allows(cell, step));
}

template <class IsBetter>
std::optional<Point> bestStep(const Run& run, const Creature& creature, const Spread& spread,
                              IsBetter isBetter)
{
    std::optional<Point> best;
    std::pair<int, int> bestDistance = spread.distanceOf(creature.footprint());
    const bool mustCross = bestDistance.first >= costOfHarm && bestDistance.first != Spread::beyond;
    for (const Point step : eightSteps) {
        const std::pair<int, int> distance = spread.distanceOf(creature.footprint().moved(step));
        if (isBetter(distance, bestDistance) && canMove(run, creature, step)
            && (mustCross || !stepsIntoHarm(run, creature, step))) {
            best = step;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace

Spread::Spread(const Run& run, Point origin, int range)
    : m_origin{origin},
      m_area{Rect::at(origin).grown(range).intersected(run.tiles.bounds())},
      m_costs{m_area.size(), beyond}
{
}

/// `costOf(cell, step)` is what a cell adds to a way that leaves it by that step, or 0 if none can. A cell is
/// queued again if a cheaper way turns up, which only doors and bad ground can cause.
template <class StepCost>
void Spread::fill(int limit, StepCost costOf)
{
    if (!m_area.contains(m_origin)) {
        return;
    }
    std::vector<Point> waiting{m_origin};
    m_costs[m_origin - m_area.corner()] = 0;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Point from = waiting[next];
        const int sofar = m_costs[from - m_area.corner()];
        for (const Point step : fourSteps) {
            const Point cell = from + step;
            if (!m_area.contains(cell)) {
                continue;
            }
            int& known = m_costs[cell - m_area.corner()];
            const int cost = known > sofar + 1 ? costOf(cell, from - cell) : 0;
            if (cost > 0 && sofar + cost < known && sofar + cost <= limit) {
                known = sofar + cost;
                waiting.push_back(cell);
            }
        }
    }
}

Spread Spread::walking(const Run& run, Point origin)
{
    Spread spread{run, origin, run.rules().activeRange};
    spread.fill(beyond, [&run](Point cell, Point step) { return canLeave(run, cell, step) ? 1 : 0; });
    return spread;
}

Spread Spread::wary(const Run& run, Point origin)
{
    Spread spread{run, origin, run.rules().activeRange};
    spread.fill(beyond, [&run](Point cell, Point step) {
        const Tile& tile = run.tileSet[run.tiles[cell]];
        return canLeave(run, cell, step) ? tile.stepTurns + (hurts(tile) ? costOfHarm : 0) : 0;
    });
    return spread;
}

Spread Spread::sound(const Run& run, Point origin, int limit)
{
    Spread spread{run, origin, std::min(limit, run.rules().activeRange)};
    spread.fill(limit, [&run](Point cell, Point /*step*/) {
        if (!run.opaque[cell]) {
            return 1;
        }
        return run.tileSet[run.tiles[cell]].walkable ? 1 + run.rules().doorMuffle : 0;
    });
    return spread;
}

std::pair<int, int> Spread::distanceOf(Rect footprint) const
{
    std::pair nearest{beyond, beyond};
    for (const Point cell : footprint) {
        nearest = std::min(nearest, {costAt(cell), squaredLength(cell - m_origin)});
    }
    return nearest;
}

const Spread& Ways::spreadFrom(Point origin, bool isWary)
{
    const std::pair key{origin, isWary && anyHurtsOrSlows(m_run->tileSet)};
    auto known = m_spreads.find(key);
    if (known == m_spreads.end()) {
        known = m_spreads
                    .emplace(key, key.second ? Spread::wary(*m_run, origin) : Spread::walking(*m_run, origin))
                    .first;
    }
    return known->second;
}

std::optional<Point> Ways::stepTowards(const Creature& creature, Point goal)
{
    return bestStep(*m_run, creature, to(goal), std::less{});
}

std::optional<Point> Ways::stepAwayFrom(const Creature& creature, Point threat)
{
    return bestStep(*m_run, creature, spreadFrom(threat, false), std::greater{});
}

} // namespace mattock
