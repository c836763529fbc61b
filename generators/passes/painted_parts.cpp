#include "generators/passes/passes.h"
#include "generators/passes/stepping_aside.h"
#include "model/map/checks/one_way_check.h"
#include "model/map/footing.h"
#include "model/map/links.h"
#include "model/map/reachable.h"

#include <map>

namespace mattock {

namespace {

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

/// The painted lock, gate, one-way passage or stairs nearest to `cell`. There must be one.
const PieceCells& paintedNearest(const Draft& draft, Point cell)
{
    return *std::ranges::min_element(draft.paintedBarriers, {}, [cell](const PieceCells& each) {
        return squaredLength(each.cells.corner() - cell);
    });
}

Problem problemWithBarrier(const Draft& draft, const Entity& barrier, std::string rule,
                           std::string_view complaint)
{
    // On a wide door it may have spread from the cell on which it was painted.
    return draft.problemIn(paintedNearest(draft, barrier.at).room, barrier.at, std::move(rule),
                           fmt::format("this {} {}", barrier.kind->name, complaint));
}

/// Blames what is painted nearest to `cell`.
[[noreturn]] void failNear(const Draft& draft, Point cell, std::string rule, std::string_view complaint)
{
    const PieceCells& painted = paintedNearest(draft, cell);
    throw Misplaced{draft.problemIn(painted.room, painted.cells.corner(), std::move(rule),
                                    fmt::format("in every layout that was tried, {}", complaint))};
}

void requirePassagesWellFormed(const Draft& draft)
{
    if (const Problems problems = findBadPassages(draft.level); !problems.empty()) {
        const Problem& problem = problems.front();
        failNear(draft, problem.cell.value_or(Point{}), problem.rule, problem.message);
    }
}

void requirePassagesCutOffNothing(const Draft& draft, BitMask missed, const FloorRoutes& routes)
{
    const Level& level = draft.level;
    missed.subtract(routes.reached);
    const bool missesExit = missed[level.exit().value_or(Point{-1, -1})];
    missed.subtract(BitMask{sealedOnPurpose(level.map, level.rooms, level.walkable())});
    if (const std::optional<Point> cell = missesExit ? level.exit() : missed.first()) {
        failNear(draft, findOneWayMetHeadOn(level.map, routes.reached).value_or(*cell),
                 missesExit ? "unreachable-exit" : "unreachable-floor",
                 fmt::format("what is painted here keeps the player from {}; draw a way round it",
                             missesExit ? "the exit" : "a part of the level"));
    }
    if (routes.trap) {
        failNear(draft, *routes.trap, "no-way-out",
                 routes.trapNeedsKey
                     ? "a player can pass here without a key or lever that the exit needs, and not come back "
                       "for it; draw a way back"
                     : "a player who passes here can no longer reach the exit; draw a way back, or keep the "
                       "piece on the way to the exit");
    }
}

Side facingOf(const Draft& draft, Point wall)
{
    for (const Side side : {Side::Right, Side::Left}) {
        if (draft.isOpen(wall + stepTo(side)) && draft.tile(wall + stepTo(side)) != TileId::Door) {
            return side;
        }
    }
    return Side::Up;
}

} // namespace

void settleDoors(Draft& draft)
{
    requireJointsUsed(draft);
    std::map<std::pair<Point, EntityKind>, std::optional<Side>> taken;
    std::erase_if(draft.level.map.entities, [&](const Entity& entity) {
        if (!standsOnDoor(entity.kind) || draft.tile(entity.at) != TileId::Door) {
            return standsOnDoor(entity.kind);
        }
        const auto [first, isFirst] =
            taken.try_emplace({entity.at, isBarrier(entity.kind) ? kinds::lock : entity.kind}, entity.facing);
        if (entity.kind == kinds::oneWay && first->second != entity.facing) {
            failNear(
                draft, entity.at, "opposed-one-ways",
                "this one-way passage faces against another on its door; draw a room whose door has none");
        }
        if (!isFirst && isBarrier(entity.kind)) {
            throw Misplaced{problemWithBarrier(
                draft, entity, "shared-door",
                "shares its door with another in every layout; draw a room whose door has none")};
        }
        return !isFirst;
    });
}

void settleEntities(Draft& draft)
{
    const Point start = draft.level.start().value_or(Point{-1, -1});
    const auto isInRock = [&draft](const Entity& entity) {
        return !std::ranges::all_of(entity.footprint(), [&draft](Point cell) { return draft.isOpen(cell); });
    };
    for (Entity& entity : draft.level.map.entities) {
        // Those have been settled, or have no place to keep to.
        if (entity.kind->isCustom || mayCoverOthers(entity)
            || (entity.kind->isUnknown && draft.level.owners[entity.at] == noRoom)) {
            continue;
        }
        if (entity[fields::mounted] && !draft.isOpen(entity.at)) {
            entity.facing =
                draft.showsFace(entity.at) ? std::nullopt : std::optional{facingOf(draft, entity.at)};
        } else if (isInRock(entity) || (entity.kind != kinds::start && entity.footprint().contains(start))) {
            stepAside(draft, entity);
        }
    }
}

void requirePaintedPartsWork(Draft& draft)
{
    requireJointsUsed(draft);
    if (draft.paintedBarriers.empty()) {
        return;
    }
    const Map& map = draft.level.map;
    const BitMask passable{draft.level.passable()};
    requirePassagesWellFormed(draft);
    const FloorRoutes routes =
        routesOn(map, passable, draft.level.start().value_or(Point{}), draft.level.exit());
    const BitMask& reached = routes.reached;
    for (const Entity& entity : map.entities) {
        if (isBarrier(entity.kind) && entity[fields::key] >= firstPaintedKey && passable[entity.at]
            && liesJustBeyond(reached, entity.at)) {
            throw Misplaced{problemWithBarrier(
                draft, entity, entity.kind == kinds::lock ? "key-behind-lock" : "switch-behind-gate",
                "cannot be opened in any layout that was tried; paint what opens it before it, in this piece "
                "or in "
                "one that comes earlier")};
        }
    }
    if (!Passages{map.entities}.empty()) {
        requirePassagesCutOffNothing(draft, passable, routes);
    }
    if (const auto exit = draft.level.exit(); exit && !reached[*exit]) {
        throw Misplaced{"key-behind-lock", "in every layout that was tried, a painted lock or gate keeps the "
                                           "player from a key; ask for fewer locks"};
    }
}

} // namespace mattock
