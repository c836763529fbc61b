#include "model/map/checks/generated_check.h"

#include "model/map/checks/floor_graph.h"
#include "model/map/checks/level_check.h"
#include "model/map/links.h"
#include "model/map/reachable.h"
#include "model/map/wide_doors.h"
#include "model/map/zones.h"

namespace mattock {

namespace {

bool isGeneratedLock(const Entity& entity)
{
    return entity.kind == kinds::lock && entity[fields::key] < firstPaintedKey;
}

std::optional<Problem> findIdleDoor(const Level& level)
{
    const auto isPainted = [&level](Point cell) {
        return std::ranges::any_of(level.rooms, [cell](const Room& room) {
            return !room.piece.empty() && room.bounds.contains(cell);
        });
    };
    const std::span cells = level.map.tiles.cells();
    for (auto door = cells.begin(); (door = std::find(door, cells.end(), TileId::Door)) != cells.end();
         ++door) {
        const auto place = static_cast<int>(door - cells.begin());
        const Point cell{place % level.map.size().width, place / level.map.size().width};
        if (opensOnWall(level, cell) && !isPainted(cell)) {
            return Problem{.rule = "door-to-nowhere", .message = "this door opens on wall", .cell = cell};
        }
        if (hasDoorBehind(level, cell) && !isPainted(cell)) {
            return Problem{
                .rule = "double-door", .message = "this door stands back to back with another", .cell = cell};
        }
    }
    return std::nullopt;
}

std::optional<Problem> findWayRound(const Level& level)
{
    const std::span cells = level.map.tiles.cells();
    if (std::ranges::find(cells, TileId::CrackedWall) == cells.end()) {
        return std::nullopt;
    }
    const Zones zones{level, isGeneratedLock};
    for (const Point cell : level.map.bounds()) {
        if (level.map.tiles[cell] == TileId::CrackedWall && zones.areJoinedByCracksAt(cell)) {
            return Problem{
                .rule = "way-round-lock", .message = "a cracked wall leads round a lock", .cell = cell};
        }
    }
    return std::nullopt;
}

std::optional<Problem> findStairsRound(const Level& level)
{
    if (!level.map.find(kinds::linkedStairs)) {
        return std::nullopt;
    }
    const Zones zones{level, isGeneratedLock};
    for (const Entity& lock : level.map.entities) {
        if (!isGeneratedLock(lock)) {
            continue;
        }
        const Point way = wayThrough(level.map.tiles, lock.at, level.tileSet);
        if (zones.areTogether(lock.at - way, lock.at + way)) {
            return Problem{
                .rule = "way-round-lock", .message = "linked stairs lead round a lock", .cell = lock.at};
        }
    }
    return std::nullopt;
}

std::optional<Problem> findSecretKey(const Level& level, Point start)
{
    if (!level.map.find(kinds::secret)) {
        return std::nullopt;
    }
    BitMask open{level.passable()};
    for (const Entity& entity : level.map.entities) {
        if (entity.kind == kinds::secret) {
            open.set(entity.at, false);
        }
    }
    const BitMask reached = reachableWithKeys(level.map, open, start);
    for (const Entity& lock : level.map.entities) {
        if (isGeneratedLock(lock) && liesJustBeyond(reached, lock.at)) {
            return Problem{.rule = "key-behind-secret",
                           .message = "a lock's only key lies behind a secret door",
                           .cell = lock.at};
        }
    }
    return std::nullopt;
}

} // namespace

bool opensOnWall(const Level& level, Point cell)
{
    const Point way = wayThrough(level.map.tiles, cell, level.tileSet);
    const auto leadsThrough = [&](Point part) {
        return level.isOpen(part + way) && level.isOpen(part - way);
    };
    return !leadsThrough(cell)
           && std::ranges::none_of(doorAt(level.map.tiles, cell, level.tileSet), leadsThrough);
}

bool hasDoorBehind(const Level& level, Point cell)
{
    const auto isDoor = [&](Point other) {
        return level.map.tiles.valueOr(other, TileId::Void) == TileId::Door;
    };
    const Point way = wayThrough(level.map.tiles, cell, level.tileSet);
    return isDoor(cell - way) || isDoor(cell + way);
}

Problems checkLocksHold(const Level& level)
{
    Problems problems;
    const auto start = level.start();
    if (!start || std::ranges::none_of(level.map.entities, isGeneratedLock)) {
        return problems;
    }
    const auto add = [&problems](const std::optional<Problem>& problem) {
        if (problem) {
            problems.push_back(*problem);
        }
    };
    add(findWayRound(level));
    // In a flow, every stair and secret door is where its designer drew it.
    if (std::ranges::all_of(level.rooms, [](const Room& room) { return room.node.empty(); })) {
        add(findStairsRound(level));
        add(findSecretKey(level, *start));
    }
    return problems;
}

Problems checkMadeLevel(const Level& level)
{
    Problems problems = checkLevel(level);
    if (level.origin && problems.empty()) {
        problems = checkLocksHold(level);
        if (const auto problem = findIdleDoor(level)) {
            problems.push_back(*problem);
        }
    }
    return problems;
}

} // namespace mattock
