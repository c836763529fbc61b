#include "model/map/outcome.h"

#include "model/map/footing.h"
#include "model/map/links.h"
#include "model/map/placed_values.h"
#include "model/map/solids.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace mattock {
namespace {

using GroupRolls = std::map<ChanceGroup, int>;

int rollFor(const Rng& dice, ChanceGroup group, const Rng& alone)
{
    Rng own = group == noGroup ? alone : dice.fork("groups").fork(group);
    return own.below(rollSides);
}

TileId drawnTile(const ChanceCell& cell, const Rng& dice)
{
    return cell.chance.tileFor(rollFor(dice, cell.chance.group, dice.fork("cells").forkAt(cell.at)));
}

bool isDrawn(const Entity& entity, const Rng& dice)
{
    return entity.odds.isCertain()
           || entity.odds.includes(rollFor(dice, entity.odds.group,
                                           dice.fork(entity.kind->name).fork(entity.type).forkAt(entity.at)));
}

Rng diceOf(const Seed& seed)
{
    return Rng{seed.value()}.fork("chances");
}

/// Whether a chance cell has come out as something that `entity` cannot stand on.
bool hasLostFooting(const Entity& entity, const Map& map, const TileSet& tiles)
{
    const Footing footing = entity.kind->isCustom ? entity.kind->footing : Footing::Floor;
    const auto fails = [&](Point cell) {
        return map.chanceAt(cell) != nullptr && !suitsFooting(map.tiles[cell], footing, tiles);
    };
    return !map.chances.empty() && footing != Footing::Anywhere && !entity[fields::mounted]
           && !isStartOrExit(entity.kind)
           && std::ranges::any_of(entity.footprint().intersected(map.bounds()), fails);
}

/// Takes each chance cell's tile from `tileOf`, and keeps the entities for which `stays(entity, hasFooting)`.
template <class TileOf, class Stays>
Map settled(Map map, const TileSet& tiles, TileOf tileOf, Stays stays)
{
    for (const ChanceCell& cell : map.chances) {
        map.tiles[cell.at] = tileOf(cell);
    }
    std::erase_if(map.entities,
                  [&](const Entity& entity) { return !stays(entity, !hasLostFooting(entity, map, tiles)); });
    for (Entity& entity : map.entities) {
        entity.odds = {};
    }
    map.chances.clear();
    return map;
}

/// For each group, the rolls at which something of it changes.
std::map<ChanceGroup, std::set<int>> turningPoints(const Map& map)
{
    std::map<ChanceGroup, std::set<int>> points;
    for (const ChanceCell& cell : map.chances) {
        int roll = 0;
        for (const Chance::Outcome outcome : cell.chance.outcomes) {
            roll += outcome.percent;
            points[cell.chance.group].insert({0, roll % rollSides});
        }
    }
    for (const Entity& entity : map.entities) {
        if (const Odds odds = entity.odds;
            !odds.isCertain()
            && (isLinked(entity.kind) || entity.kind->isSolid || entity.kind == kinds::oneWay
                || entity.kind == kinds::linkedStairs)) {
            points[odds.group].insert({0, odds.from, (odds.from + odds.percent) % rollSides});
        }
    }
    points.erase(noGroup);
    return points;
}

std::vector<GroupRolls> waysToRoll(const Map& map)
{
    // Each way costs a pass over the map, and where things are solid there may be thousands to copy.
    constexpr int cellsPerEntity = 50;
    const int cost = map.size().area() + (hasSolids(map) ? cellsPerEntity * countOf(map.entities) : 0);
    const std::size_t most = std::clamp(4'000'000 / std::max(1, cost), 2, 256);
    std::vector<GroupRolls> ways{{}};
    for (const auto& [group, rolls] : turningPoints(map)) {
        if (ways.size() * rolls.size() > most) {
            continue;
        }
        for (const GroupRolls& way : std::exchange(ways, {})) {
            for (const int roll : rolls) {
                ways.emplace_back(way)[group] = roll;
            }
        }
    }
    return ways;
}

/// From void, through rock and doors, to plain ground.
int opennessOf(TileId tile, const TileSet& tiles)
{
    if (!tiles[tile].walkable) {
        return tile == TileId::Void ? 0 : 1;
    }
    return tile == TileId::Door ? 2 : 3;
}

} // namespace

bool hasChance(const Map& map)
{
    return !map.chances.empty() || std::ranges::any_of(map.entities, [](const Entity& entity) {
        return !entity.odds.isCertain();
    });
}

Map resolved(Map map, const TileSet& tiles, const Rng& dice)
{
    return settled(
        std::move(map), tiles, [&dice](const ChanceCell& cell) { return drawnTile(cell, dice); },
        [&dice](const Entity& entity, bool hasFooting) { return hasFooting && isDrawn(entity, dice); });
}

Level resolved(Level level, const Seed& seed)
{
    level.map = resolved(std::move(level.map), level.tileSet, diceOf(seed));
    settleIds(level);
    return level;
}

std::vector<Seed> seedsOfOutcomes(const Map& map, int most)
{
    constexpr std::uint64_t tries = 500;
    std::vector<Seed> seeds;
    std::set<std::uint64_t> seen;
    for (std::uint64_t number = 0; number < tries && countOf(seeds) < most; ++number) {
        const Rng dice = diceOf(Seed{number});
        std::uint64_t hash = 0;
        for (const ChanceCell& cell : map.chances) {
            hash = scramble(hash + 1) + static_cast<std::uint64_t>(drawnTile(cell, dice));
        }
        for (const Entity& entity : map.entities) {
            hash = scramble(hash + 1) + (isDrawn(entity, dice) ? 1 : 0);
        }
        if (seen.insert(hash).second) {
            seeds.emplace_back(number);
        }
    }
    return seeds;
}

std::vector<TileId> possibleTiles(const Chance& chance)
{
    std::vector<TileId> possible;
    int taken = 0;
    for (const Chance::Outcome outcome : chance.outcomes) {
        if (outcome.percent > 0 && !contains(possible, outcome.tile)) {
            possible.push_back(outcome.tile);
        }
        taken += outcome.percent;
    }
    if (taken < rollSides && !contains(possible, chance.otherwise)) {
        possible.push_back(chance.otherwise);
    }
    return possible;
}

std::string describe(const Chance& chance, const TileSet& tiles)
{
    std::string text;
    for (const Chance::Outcome outcome : chance.outcomes) {
        text += fmt::format("{} {}%, ", tiles[outcome.tile].name, outcome.percent);
    }
    text += "else " + tiles[chance.otherwise].name;
    return chance.group == noGroup ? text : fmt::format("{} (group {})", text, chance.group);
}

Grid<TileId> mostOpenTiles(const Map& map, const TileSet& tiles)
{
    Grid<TileId> open = map.tiles;
    for (const ChanceCell& cell : map.chances) {
        open[cell.at] = std::ranges::max(possibleTiles(cell.chance), {},
                                         [&tiles](TileId tile) { return opennessOf(tile, tiles); });
    }
    return open;
}

std::vector<Map> worstOutcomes(const Map& map, const TileSet& tiles)
{
    std::vector<Map> outcomes;
    for (const GroupRolls& rolls : waysToRoll(map)) {
        const auto tileOf = [&](const ChanceCell& cell) {
            const auto roll = rolls.find(cell.chance.group);
            return roll != rolls.end()
                       ? cell.chance.tileFor(roll->second)
                       : std::ranges::min(possibleTiles(cell.chance), {},
                                          [&tiles](TileId tile) { return opennessOf(tile, tiles); });
        };
        const auto stays = [&rolls](const Entity& entity, bool hasFooting) {
            // A solid thing blocks more than the one cell of rock that would bury it.
            if (!hasFooting && !entity.kind->isSolid) {
                return false;
            }
            const auto roll = rolls.find(entity.odds.group);
            return roll != rolls.end()
                       ? entity.odds.includes(roll->second)
                       : entity.odds.isCertain()
                             || (!isOpener(entity.kind) && entity.kind != kinds::linkedStairs);
        };
        outcomes.push_back(settled(map, tiles, tileOf, stays));
    }
    return outcomes;
}

} // namespace mattock
