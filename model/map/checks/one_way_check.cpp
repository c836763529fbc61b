#include "model/map/checks/one_way_check.h"

#include "model/map/joints/one_way_joints.h"
#include "model/map/outcome.h"
#include "model/map/wide_doors.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

bool facesAlongWall(Point cell, Point step, const Grid<TileId>& cells, const TileSet& tiles)
{
    const auto isFloor = [&](Point other) {
        const TileId tile = cells.valueOr(other, TileId::Void);
        return tile != TileId::Door && tiles[tile].walkable;
    };
    const Point through = wayThrough(cells, cell, tiles);
    return (step.x == 0) != (through.x == 0) && !(isFloor(cell + step) && isFloor(cell - step));
}

/// Whether no roll of their group has both of them there.
bool excludeEachOther(const Odds& one, const Odds& other)
{
    bool areApart = one.group != noGroup && one.group == other.group;
    for (int roll = 0; areApart && roll < rollSides; ++roll) {
        areApart = !one.includes(roll) || !other.includes(roll);
    }
    return areApart;
}

Problems findBadOneWays(const std::vector<Entity>& entities, const Grid<TileId>& cells, const TileSet& tiles)
{
    Problems problems;
    std::map<Point, const Entity*> firstOnDoor;
    for (const Entity& entity : entities) {
        if (entity.kind != kinds::oneWay || cells.valueOr(entity.at, TileId::Void) != TileId::Door) {
            continue;
        }
        if (facesAlongWall(entity.at, stepTo(entity.facing.value_or(Side::Down)), cells, tiles)) {
            problems.push_back(
                {.rule = "one-way-along-wall",
                 .message = "this one-way passage faces along its wall, so it stops nobody; turn it to face "
                            "through its door",
                 .cell = entity.at});
            continue;
        }
        const Entity& first =
            *firstOnDoor.try_emplace(doorAt(cells, entity.at, tiles).corner(), &entity).first->second;
        if (first.facing != entity.facing && !excludeEachOther(first.odds, entity.odds)) {
            problems.push_back(
                {.rule = "opposed-one-ways",
                 .message = "this one-way passage faces against another on its door; remove one",
                 .cell = entity.at});
        }
    }
    return problems;
}

/// Whether every outcome has two of the stairs of one number, or none.
bool alwaysPairUp(const std::vector<const Entity*>& ends)
{
    std::set<ChanceGroup> groups;
    for (const Entity* end : ends) {
        if (!end->odds.isCertain()) {
            groups.insert(end->odds.group);
        }
    }
    if (groups.empty()) {
        return ends.size() == 2;
    }
    bool pairUp = groups.size() == 1 && !groups.contains(noGroup);
    for (int roll = 0; pairUp && roll < rollSides; ++roll) {
        const auto there = std::ranges::count_if(
            ends, [roll](const Entity* end) { return end->odds.isCertain() || end->odds.includes(roll); });
        pairUp = there == 0 || there == 2;
    }
    return pairUp;
}

Problem problemOfStairs(const std::vector<const Entity*>& ends, bool isWholeLevel)
{
    Problem problem{.rule = "unpaired-stairs", .cell = ends.back()->at};
    if (ends.size() == 1 && isWholeLevel) {
        problem.message = "these linked stairs lead nowhere, since no others have their number";
    } else if (ends.size() == 1) {
        problem.severity = Severity::Warning;
        problem.message = "no other linked stairs here have this number, so a level that holds these needs "
                          "exactly one more piece with such stairs";
    } else if (std::ranges::all_of(ends, &Odds::isCertain, &Entity::odds)) {
        problem.message = fmt::format("{} linked stairs have the same number, and only two may", ends.size());
    } else {
        problem.message = "under some chance outcome these linked stairs have not exactly one partner; put "
                          "both ends in one chance group";
    }
    return problem;
}

void addUnpairedStairs(const Map& map, bool isWholeLevel, Problems& problems)
{
    std::map<int, std::vector<const Entity*>> byNumber;
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::linkedStairs) {
            byNumber[entity[fields::key]].push_back(&entity);
        }
    }
    for (const auto& [number, ends] : byNumber) {
        if (!alwaysPairUp(ends)) {
            problems.push_back(problemOfStairs(ends, isWholeLevel));
        }
    }
}

/// Where a player can come into a piece or, if `isOut`, be done with it.
std::vector<Point> endsOfPiece(const Piece& piece, const Joints& joints, const OpenPiece& open, bool isOut)
{
    std::vector<Point> cells;
    for (const Joint& joint : joints.usable) {
        if (isOut ? open.letsOut(joint) : open.letsIn(joint)) {
            std::ranges::copy(joint.mouth(), std::back_inserter(cells));
        }
    }
    for (const Entity& entity : piece.map.entities) {
        if (entity.kind == (isOut ? kinds::exit : kinds::start)
            || (entity.kind == kinds::linkedStairs && !open.passages().stairs().contains(entity.at))) {
            cells.push_back(entity.at);
        }
    }
    return cells;
}

} // namespace

Problems findBadPassages(const Level& level)
{
    Problems problems = findBadOneWays(level.map.entities, level.map.tiles, level.tileSet);
    addUnpairedStairs(level.map, true, problems);
    return problems;
}

Problems findBadPassages(const Piece& piece, const TileSet& tiles)
{
    Problems problems;
    if (piece.map.find(kinds::oneWay)) {
        problems = findBadOneWays(piece.map.entities, mostOpenTiles(piece.map, tiles), tiles);
    }
    addUnpairedStairs(piece.map, piece.kind == PieceKind::Level, problems);
    for (Problem& problem : problems) {
        problem.piece = piece.name;
    }
    return problems;
}

std::optional<Problem> findNoWayOut(const FloorRoutes& routes)
{
    if (!routes.trap) {
        return std::nullopt;
    }
    Problem problem{.rule = "no-way-out",
                    .message = "past this one-way passage the exit can no longer be reached",
                    .cell = routes.trap};
    if (routes.trapNeedsKey) {
        problem.message += " by a player who has left a key or lever behind";
    }
    return problem;
}

std::optional<Point> findOneWayMetHeadOn(const Map& map, const BitMask& reached)
{
    for (const Entity& entity : map.entities) {
        const Point step = stepTo(entity.facing.value_or(Side::Down));
        if (entity.kind == kinds::oneWay && reached[entity.at + step] && !reached[entity.at]
            && !reached[entity.at - step]) {
            return entity.at;
        }
    }
    return std::nullopt;
}

Problems checkWaysThrough(const Piece& piece, const Joints& joints, const TileSet& tiles)
{
    Problems problems;
    if (joints.usable.empty() || !piece.map.find(kinds::oneWay)) {
        return problems;
    }
    const OpenPiece open{piece, joints, tiles};
    const Mask entered = open.reachedFrom(endsOfPiece(piece, joints, open, false));
    const Mask left = open.leadingTo(endsOfPiece(piece, joints, open, true));
    for (const Entity& entity : piece.map.entities) {
        if (entity.kind != kinds::oneWay) {
            continue;
        }
        // The first room of a level needs no way in, and the last no way out.
        const bool isInJoint = std::ranges::any_of(
            joints.usable, [&entity](const Joint& joint) { return joint.cells.contains(entity.at); });
        const auto add = [&](std::string rule, std::string_view complaint, std::string_view end) {
            problems.push_back(
                {.severity = isInJoint ? Severity::Warning : Severity::Error,
                 .rule = std::move(rule),
                 .message = isInJoint ? fmt::format("{}, so the piece can only hold the {}", complaint, end)
                                      : fmt::format("{}; turn it round, or draw another way", complaint),
                 .cell = entity.at});
        };
        if (entered[entity.at] && !left[entity.at]) {
            add("no-way-out", "nobody who passes this one-way passage can leave the piece", "exit");
        } else if (!entered[entity.at] && (isInJoint || joints.interior[entity.at])) {
            add("no-way-in", "nobody who comes into the piece can pass this one-way passage", "start");
        }
    }
    return problems;
}

} // namespace mattock
