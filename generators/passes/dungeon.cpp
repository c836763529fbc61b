#include "generators/passes/dungeon.h"

#include "generators/core/painted_links.h"
#include "generators/core/piece_choice.h"
#include "generators/passes/decoration.h"
#include "generators/passes/ends.h"
#include "generators/passes/locks.h"
#include "generators/passes/loops.h"
#include "generators/passes/population.h"
#include "generators/passes/room_links.h"
#include "model/grid/flood.h"
#include "model/level/level_check.h"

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

void requireJointsUsed(const Draft& draft)
{
    for (const auto& [room, cells] : draft.requiredJoints) {
        if (std::ranges::none_of(cells, [&draft](Point cell) { return draft.isOpen(cell); })) {
            throw Misplaced{
                draft.problemIn(room, cells.corner(), "joint-unused",
                                "this joint must be used, but no layout had anything to meet it; draw "
                                "more pieces that can")};
        }
    }
}

/// Painted entities can end up in rock or in the way, once joints are shut and the route is marked.
void removeMisplaced(Draft& draft)
{
    std::vector<Entity>& entities = draft.level.map.entities;
    const auto marksRoute = [](const Entity& entity) {
        return contains(std::array{EntityKind::Start, EntityKind::Exit, EntityKind::Lock}, entity.kind);
    };
    std::vector<Point> kept;
    for (const Entity& entity : entities) {
        if (marksRoute(entity)) {
            kept.push_back(entity.at);
        }
    }
    const Mask walkable = draft.level.walkable();
    std::erase_if(entities, [&](const Entity& entity) {
        if (entity.mounted) {
            return !showsFace(draft, entity.at);
        }
        return standsInRock(entity, walkable)
               || (!marksRoute(entity) && entity.kind != EntityKind::Sealed
                   && std::ranges::any_of(kept,
                                          [&](Point cell) { return entity.footprint().contains(cell); }));
    });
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
    const Point start = placeStart(draft);
    digLoops(draft, start, route.extraLoops);
    Grid<int> steps =
        draft.isAssembled() && route.locks == 0 ? Grid<int>{} : stepsFrom(draft.level.walkable(), start);
    const Point exit = placeExit(draft, start, steps);
    placeLocks(draft, std::move(steps), exit, route.locks);
    requireJointsUsed(draft);
    removeMisplaced(draft);
    traceLinks(draft);

    draft.scatterAreas = scatterAreasOf(draft);
    // Both passes see the same free cells, so that rerolling one never moves the other.
    Mask free = freeFloor(draft);
    populate(draft, free, start);
    decorate(draft, std::move(free));
    settlePaintedLinks(draft);
}

} // namespace mattock
