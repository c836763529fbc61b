#include "model/map/checks/level_check.h"

#include "model/grid/strips.h"
#include "model/map/checks/kind_check.h"
#include "model/map/checks/one_way_check.h"
#include "model/map/footing.h"
#include "model/map/links.h"
#include "model/map/reachable.h"

#include <fmt/core.h>

#include <utility>

namespace mattock {

namespace {

void report(Problems& problems, std::string_view rule, std::optional<Point> cell, std::string message)
{
    if (std::ranges::find(problems, rule, &Problem::rule) == problems.end()) {
        problems.push_back({.rule = std::string{rule}, .message = std::move(message), .cell = cell});
    }
}

void checkEnclosed(const Level& level, const Mask& walkable, Problems& problems)
{
    // From the outside in: there is far less of its edge than there is floor.
    std::optional<Point> first;
    const auto expose = [&](Rect area) {
        for (const Point cell : area.intersected(walkable.bounds())) {
            if (walkable[cell]) {
                first = std::min(first.value_or(cell), cell);
                return;
            }
        }
    };
    const auto [width, height] = walkable.size();
    for (const Rect border : {Rect{0, 0, width, 1}, Rect{0, height - 1, width, 1}, Rect{0, 0, 1, height},
                              Rect{width - 1, 0, 1, height}}) {
        expose(border);
    }
    const Mask isVoid = maskWhere(level.map.tiles, [](TileId tile) { return tile == TileId::Void; });
    for (const Strip strip : stripsOf(isVoid)) {
        expose(strip.cells().grown(1));
    }
    if (first) {
        report(problems, "open-floor", first, "floor touches the border or void");
    }
}

void checkReach(const Level& level, const Mask& walkable, Point start, Problems& problems)
{
    BitMask missed{withoutSolids(walkable, level.map.entities)};
    const FloorRoutes routes = routesOn(level.map, missed, start, level.exit());
    const BitMask& reached = routes.reached;
    const Mask sealed = sealedOnPurpose(level.map, level.rooms, walkable);
    for (const Entity& entity : level.map.entities) {
        // One under a solid thing bars nothing.
        if (!isBarrier(entity.kind) || sealed[entity.at] || (walkable[entity.at] && !missed[entity.at])) {
            continue;
        }
        if (entity.kind == kinds::lock && !reached[entity.at]) {
            report(problems, "key-behind-lock", entity.at, "this lock's key cannot be reached before it");
        } else if (entity.kind == kinds::gate && !reached[entity.at]) {
            report(problems, "switch-behind-gate", entity.at,
                   "this gate's lever or plate cannot be reached before it");
        }
    }
    if (const auto exit = level.exit(); exit && !reached[*exit]) {
        report(problems, "unreachable-exit", exit, "the exit cannot be reached from the start");
    }
    if (const std::optional<Problem> trap = findNoWayOut(routes)) {
        problems.push_back(*trap);
    }
    missed.subtract(reached);
    missed.subtract(BitMask{sealed});
    if (const auto cell = missed.first()) {
        report(problems, "unreachable-floor", cell, "this floor cannot be reached from the start");
    }
}

void checkEntities(const Level& level, const Mask& walkable, Problems& problems)
{
    const auto start = level.start();
    for (const Entity& entity : level.map.entities) {
        const std::string_view kind = entity.kind->name;
        if (entity.kind != kinds::light && standsInRock(entity, walkable)) {
            report(problems, "entity-in-rock", entity.at, fmt::format("the {} stands in rock", kind));
        } else if (entity.kind->isCustom && !hasItsFooting(entity, level.map.tiles, level.tileSet)) {
            const bool isOnMap = level.map.bounds().contains(entity.footprint());
            report(problems, isOnMap ? "wrong-footing" : "over-the-edge", entity.at,
                   isOnMap ? describeFooting(entity.kind)
                           : fmt::format("the {} reaches over the edge of the map", kind));
        }
        if (start && entity.kind != kinds::start && !entity.kind->isUnknown && !mayCoverOthers(entity)
            && entity.footprint().contains(*start)) {
            report(problems, "entity-on-start", entity.at, fmt::format("the {} stands on the start", kind));
        }
        if (standsOnDoor(entity.kind) && level.map.tiles[entity.at] != TileId::Door) {
            report(problems, "lock-without-door", entity.at,
                   fmt::format("the {} does not stand on a door", kind));
        }
    }
}

} // namespace

Problems checkLevel(const Level& level)
{
    Problems problems;
    const Mask walkable = level.walkable();
    const bool isLand = std::ranges::any_of(level.map.entities, [](const Entity& entity) {
        return entity.kind == kinds::site && entity.type != "warp";
    });
    if (!isLand) {
        checkEnclosed(level, walkable, problems);
    }
    for (Problem& problem : findBadPassages(level)) {
        report(problems, problem.rule, problem.cell, std::move(problem.message));
    }
    if (const auto start = level.start()) {
        checkReach(level, walkable, *start, problems);
    } else {
        report(problems, "no-start", std::nullopt, "the level has no start");
    }
    if (!level.exit()) {
        report(problems, "no-exit", std::nullopt, "the level has no exit");
    }
    checkEntities(level, walkable, problems);
    for (const Entity* entity : firstOverLevelLimit(level.map)) {
        report(problems, "too-many", entity->at, describeLevelLimit(entity->kind));
    }
    std::ranges::move(checkLights(level), std::back_inserter(problems));
    return problems;
}

Problems checkLights(const Level& level)
{
    Problems problems;
    for (const Entity& entity : level.map.entities) {
        if (entity.kind != kinds::light) {
            continue;
        }
        if (!shines(glowOf(entity))) {
            problems.push_back(
                {.rule = "light-radius", .message = describeBadRadius(glowOf(entity)), .cell = entity.at});
        } else if (!level.tileSet[level.map.tiles[entity.at]].walkable) {
            problems.push_back(
                {.rule = "entity-in-rock", .message = "the light stands in rock", .cell = entity.at});
        }
    }
    return problems;
}

bool standsInRock(const Entity& entity, const Mask& walkable)
{
    return std::ranges::any_of(entity.footprint(), [&](Point cell) { return !walkable.valueOr(cell, false); })
           && !entity.hangsOnWall() && entity.kind->footing != Footing::Anywhere;
}

std::string describeBadRadius(const Glow& glow)
{
    return fmt::format("the light's radius is {}; it must be from 1 to {}", glow.radius, limits::lightRadius);
}

} // namespace mattock
