#include "generators/passes/dungeon.h"

#include "generators/core/piece_choice.h"
#include "generators/passes/decoration.h"
#include "generators/passes/ends.h"
#include "generators/passes/idle_doors.h"
#include "generators/passes/locks.h"
#include "generators/passes/loops.h"
#include "generators/passes/painted_parts.h"
#include "generators/passes/population.h"
#include "generators/passes/room_links.h"
#include "model/grid/flood.h"
#include "model/level/generated_check.h"

namespace mattock {

namespace {

struct RouteSettings {
    int extraLoops = 0;
    int locks = 0;
};

const ParameterTable<RouteSettings>& routeTable()
{
    static const auto table = ParameterTable<RouteSettings>{ParameterGroup::Route}
                                  .number("extra_loops", &RouteSettings::extraLoops, 0, 200,
                                          "Shortcuts through thin walls, as far as there are places for them")
                                  .number("locks", &RouteSettings::locks, 0, 9,
                                          "Locked doors on the way to the exit, each with its key before it");
    return table;
}

/// A generated lock is no use where the player can dig round it, or must first find a secret door for its
/// key.
void requireLocksHold(const Draft& draft)
{
    if (const Problems problems = checkLocksHold(draft.level); !problems.empty()) {
        throw Misplaced{
            problems.front().rule,
            fmt::format("in every layout that was tried, {}; ask for fewer locks", problems.front().message)};
    }
}

} // namespace

void addDungeonParameters(Generator& generator)
{
    if (generator.builtFrom) {
        generator.take(pieceTable().parameters());
    }
    generator.take(routeTable().parameters());
    generator.take(populationParameters());
    generator.take(decorationParameters());
    if (generator.builtFrom) {
        // Pools and grass spread only over dug floor, and these have next to none.
        std::erase_if(generator.parameters,
                      [](const Parameter& parameter) { return parameter.name == "cover_chance"; });
    }
    for (const Stage stage : allStages) {
        if (stage != Stage::Pieces || generator.builtFrom) {
            allowReroll(generator, stage);
        }
    }
}

void finishDungeon(Draft& draft)
{
    const RouteSettings route = routeTable().bind(draft.values);
    settleDoors(draft);
    const Point start = placeStart(draft);
    digLoops(draft, start, route.extraLoops);
    Grid<int> steps =
        draft.isAssembled() && route.locks == 0 ? Grid<int>{} : stepsFrom(draft.level.walkable(), start);
    const Point exit = placeExit(draft, start, steps);
    placeLocks(draft, std::move(steps), exit, route.locks);
    removeIdleDoors(draft);
    settleEntities(draft);
    requirePaintedPartsWork(draft);
    if (route.locks > 0) {
        requireLocksHold(draft);
    }
    traceLinks(draft);

    draft.scatterAreas = scatterAreasOf(draft);
    // Both passes see the same free cells, so that rerolling one never moves the other.
    Mask free = freeFloor(draft);
    populate(draft, free, start);
    decorate(draft, std::move(free));
}

} // namespace mattock
