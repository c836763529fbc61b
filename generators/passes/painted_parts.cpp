#include "generators/passes/passes.h"
#include "generators/passes/stepping_aside.h"
#include "model/map/footing.h"
#include "model/map/links.h"
#include "model/map/reachable.h"

#include <set>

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

Problem problemWithBarrier(const Draft& draft, const Entity& barrier, std::string rule,
                           std::string_view complaint)
{
    // On a wide door it may have spread from the cell on which it was painted.
    const auto painted =
        std::ranges::min_element(draft.paintedBarriers, {}, [&barrier](const PieceCells& each) {
            return squaredLength(each.cells.corner() - barrier.at);
        });
    return draft.problemIn(painted->room, barrier.at, std::move(rule),
                           fmt::format("this {} {}", barrier.kind->name, complaint));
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
    std::set<std::pair<Point, EntityKind>> taken;
    std::erase_if(draft.level.map.entities, [&](const Entity& entity) {
        if (!standsOnDoor(entity.kind) || draft.tile(entity.at) != TileId::Door) {
            return standsOnDoor(entity.kind);
        }
        const bool isFirst =
            taken.emplace(entity.at, isBarrier(entity.kind) ? kinds::lock : entity.kind).second;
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
    const Mask passable = draft.level.passable();
    const BitMask reached = reachableWithKeys(map, BitMask{passable}, draft.level.start().value_or(Point{}));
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
    if (const auto exit = draft.level.exit(); exit && !reached[*exit]) {
        throw Misplaced{"key-behind-lock", "in every layout that was tried, a painted lock or gate keeps the "
                                           "player from a key; ask for fewer locks"};
    }
}

} // namespace mattock
