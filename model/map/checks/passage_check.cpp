#include "model/map/checks/passage_check.h"

#include "model/map/checks/one_way_check.h"
#include "model/map/links.h"
#include "model/map/outcome.h"
#include "model/map/reachable.h"
#include "model/map/solids.h"
#include "model/map/wide_doors.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {
namespace {

std::string_view partnerOf(const EntityKind& kind)
{
    if (kind->mechanism == Mechanism::Key) {
        return standsOnDoor(kind) ? "key" : "lock";
    }
    return standsOnDoor(kind) ? "lever or plate" : "gate";
}

bool mayBeDoor(const Map& map, Point cell)
{
    const Chance* chance = map.chanceAt(cell);
    return chance != nullptr ? contains(possibleTiles(*chance), TileId::Door)
                             : map.tiles[cell] == TileId::Door;
}

Problems checkPairs(const Map& map)
{
    Problems problems;
    const auto linked = linkedEntities(map);
    for (const Entity& entity : map.entities) {
        const std::string_view kind = entity.kind->name;
        if (isLinked(entity.kind) && !hasPartner(entity, linked)) {
            problems.push_back({.severity = isBarrier(entity.kind) ? Severity::Error : Severity::Warning,
                                .rule = "unlinked",
                                .message = fmt::format("{} {} has no {} with the same number", kind,
                                                       entity[fields::key], partnerOf(entity.kind)),
                                .cell = entity.at});
        }
    }
    return problems;
}

/// Reports each barrier that someone who comes in at `way` can walk up to but not open.
void checkBarriers(const Map& map, const TileSet& tiles, const BitMask& walkable, Point way, bool byChance,
                   Problems& problems)
{
    const BitMask reached = reachableWithKeys(map, walkable, way);
    for (const Entity& entity : map.entities) {
        if (isBarrier(entity.kind) && walkable[entity.at]
            && (entity.at == way || liesJustBeyond(reached, entity.at))
            && std::ranges::none_of(problems, [&](const Problem& known) {
                   return known.cell && doorAt(map.tiles, entity.at, tiles).contains(*known.cell);
               })) {
            problems.push_back(
                {.rule = "key-behind-lock",
                 .message = fmt::format("coming in at {},{}, the {} for this {} {} be reached before it",
                                        way.x, way.y, partnerOf(entity.kind), entity.kind->name,
                                        byChance ? "might not" : "cannot"),
                 .cell = entity.at});
        }
    }
}

/// Reports what one-way passages do to someone who sets out from a level's start, each rule once.
void checkOneWaysOnWalk(const Map& map, const FloorRoutes& routes, bool byChance, Problems& problems)
{
    const auto addOnce = [&](Problem problem) {
        if (std::ranges::find(problems, problem.rule, &Problem::rule) == problems.end()) {
            problem.message.insert(0, byChance ? "under some chance outcome, " : "");
            problems.push_back(std::move(problem));
        }
    };
    if (const std::optional<Problem> trap = findNoWayOut(routes)) {
        addOnce(*trap);
    }
    if (const std::optional<Point> cell = findOneWayMetHeadOn(map, routes.reached)) {
        addOnce({.severity = Severity::Warning,
                 .rule = "no-way-in",
                 .message = "a player comes to this one-way passage only from the side that it points to",
                 .cell = cell});
    }
}

Problem problemOfMissedExit(const Map& map, const TileSet& tiles, Point start, Point exit)
{
    const bool sometimes =
        hasChance(map)
        && reachableWithKeys(
            map, BitMask{withoutCertainSolids(tiles.walkable(mostOpenTiles(map, tiles)), map.entities)},
            start)[exit];
    return {.rule = sometimes ? "might-not-connect" : "unconnected",
            .message = sometimes ? "under some chance outcome the exit cannot be reached from the start"
                                 : "the exit cannot be reached from the start",
            .cell = exit};
}

std::vector<Point> waysInto(const Map& map, const Joints& joints, std::optional<Point> start)
{
    const Mask clear = withoutSolids(Mask{map.size(), true}, map.entities);
    std::vector<Point> ways;
    for (const Joint& joint : joints.usable) {
        if (joint.leadsIn()) {
            const Rect cells = joint.isDoorPlace ? joint.behind() : joint.door();
            const auto way =
                std::ranges::find_if(cells, [&clear](Point cell) -> bool { return clear[cell]; });
            ways.push_back(way != cells.end() ? *way : cells.corner());
        }
    }
    if (start) {
        ways.push_back(*start);
    }
    return ways;
}

} // namespace

Problems findDoorless(const Piece& piece)
{
    Problems problems;
    for (const Entity& entity : piece.map.entities) {
        const std::string_view kind = entity.kind->name;
        if (standsOnDoor(entity.kind) && !mayBeDoor(piece.map, entity.at)) {
            problems.push_back(
                {.rule = fmt::format("{}-without-door", kind),
                 .message = fmt::format("the {} does not stand on a door; paint one under it", kind),
                 .piece = piece.name,
                 .cell = entity.at});
        }
    }
    return problems;
}

Problems checkPassage(const Piece& piece, const Joints& joints, const TileSet& tiles)
{
    Problems problems = findDoorless(piece);
    std::ranges::move(checkPairs(piece.map), std::back_inserter(problems));
    std::ranges::move(findBadPassages(piece, tiles), std::back_inserter(problems));
    std::ranges::move(checkWaysThrough(piece, joints, tiles), std::back_inserter(problems));
    const bool hasBarriers = std::ranges::any_of(piece.map.entities, isBarrier, &Entity::kind);
    const auto start = piece.kind == PieceKind::Level ? piece.map.find(kinds::start) : std::nullopt;
    const auto exit = piece.map.find(kinds::exit);
    const std::vector<Point> ways =
        hasBarriers || start ? waysInto(piece.map, joints, start) : std::vector<Point>{};
    if (ways.empty()) {
        return problems;
    }
    const bool byChance = hasChance(piece.map);
    bool mayMissExit = false;
    const auto linked = linkedEntities(piece.map);
    const auto walk = [&](Map map) {
        coverWideDoors(map, tiles);
        const BitMask walkable{withoutSolids(tiles.walkable(map.tiles), map.entities)};
        // A lock whose key is not in the piece may find it in another.
        std::erase_if(map.entities, [&](const Entity& entity) {
            return piece.kind != PieceKind::Level && isBarrier(entity.kind) && !hasPartner(entity, linked);
        });
        for (const Point way : hasBarriers ? ways : std::vector<Point>{}) {
            checkBarriers(map, tiles, walkable, way, byChance, problems);
        }
        if (start && exit) {
            const FloorRoutes routes = routesOn(map, walkable, *start, exit);
            mayMissExit = mayMissExit || !routes.reached[*exit];
            checkOneWaysOnWalk(map, routes, byChance, problems);
        }
    };
    if (byChance) {
        std::ranges::for_each(worstOutcomes(piece.map, tiles), walk);
    } else {
        walk(piece.map);
    }
    if (start && exit && mayMissExit) {
        problems.push_back(problemOfMissedExit(piece.map, tiles, *start, *exit));
    }
    return problems;
}

} // namespace mattock
