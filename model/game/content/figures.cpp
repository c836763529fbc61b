#include "model/game/content/figures.h"

#include "model/collections.h"
#include "model/game/content/seeing.h"
#include "model/game/content/walk_back.h"
#include "model/grid/bit_mask.h"
#include "model/grid/connections.h"
#include "model/map/links.h"
#include "model/map/passage_walks.h"
#include "model/map/solids.h"
#include "model/map/wide_doors.h"
#include "model/sight/light.h"
#include "model/sight/light_sources.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <unordered_set>

namespace mattock {

namespace {

int deadEndsOf(const BitMask& floor)
{
    // An odd number of neighbours is one or three, and of three, two face each other.
    return floor.countWhere([](const BitMask::Around& cell) {
        return (cell.left ^ cell.right ^ cell.above ^ cell.below)
               & ~((cell.left & cell.right) | (cell.above & cell.below));
    });
}

/// By Euler's formula, over the graph of the rows' strips of floor and the places where two of them touch.
int loopsOf(const BitMask& floor)
{
    const int strips = floor.countWhere([](const BitMask::Around& cell) { return ~cell.left; });
    const int touches = floor.countWhere(
        [](const BitMask::Around& cell) { return cell.above & ~(cell.left & cell.aboveLeft); });
    return touches - strips + floor.regionCount();
}

std::optional<int> pathLengthOf(const Level& level, const Mask& walkable)
{
    const auto start = level.start();
    const auto exit = level.exit();
    const int steps =
        start && exit ? stepsBetween(walkable, *start, *exit, Passages{level.map.entities}) : unreachable;
    return steps == unreachable ? std::nullopt : std::optional{steps};
}

int pieceVarietyOf(const Level& level)
{
    std::unordered_set<std::string_view> names;
    for (const Room& room : level.rooms) {
        if (!room.piece.empty()) {
            names.insert(room.piece);
        }
    }
    return countOf(names);
}

std::int64_t litFloorOf(const Level& level, const BitMask& floor, const RuleSettings& rules)
{
    // Light is cast on one band of rows at a time, so that it stays in the cache on any map.
    constexpr int bandHeight = 128;
    const Mask opaque = level.opaque();
    const std::vector<Light> lights = lightsOf(level);
    const Shade::Threshold threshold = seenThreshold(level.ambient, rules);
    std::int64_t lit = 0;
    for (int top = 0; top < opaque.height(); top += bandHeight) {
        const Rect band = Rect{0, top, opaque.width(), bandHeight}.intersected(opaque.bounds());
        const Grid<Shade> shades = castLight(opaque, lights, band);
        floor.forEachCellInRows(top, band.bottom(), [&](Point cell) {
            lit += static_cast<int>(threshold.isReachedBy(shades[cell - band.corner()]));
        });
    }
    return lit;
}

void addCapped(int& total, std::int64_t more)
{
    total = static_cast<int>(std::min<std::int64_t>(total + more, std::numeric_limits<int>::max()));
}

void measureLinks(const Level& level, Figures& figures)
{
    if (level.links.empty()) {
        return;
    }
    std::vector<int> linksOfRoom(level.rooms.size());
    // Where rooms lie in open floor, links do not join them all.
    Connections joined{countOf(level.rooms)};
    int loops = 0;
    for (const Link& link : level.links) {
        ++linksOfRoom[link.from];
        ++linksOfRoom[link.to];
        loops += joined.join(link.from, link.to) ? 0 : 1;
    }
    figures.roomLoops = loops;
    figures.leafRooms = static_cast<int>(std::ranges::count(linksOfRoom, 1));
}

void measureEntities(const Level& level, const Content& content, Figures& figures)
{
    for (const Entity& entity : level.map.entities) {
        figures.lights += entity.kind == kinds::light ? 1 : 0;
        if (entity.kind == kinds::lock
            && (!entity.wide || doorAt(level.map.tiles, entity.at, level.tileSet).corner() == entity.at)) {
            ++figures.locks;
        }
        if (entity.kind == kinds::monster) {
            ++figures.monsters;
            addCapped(figures.monsterStrength, statsOf(entity).strength);
        } else if (entity.kind == kinds::item) {
            ++figures.items;
            const ItemType* type = findNamed(content.items, entity.type);
            addCapped(figures.treasure,
                      type != nullptr ? std::int64_t{type->gold} * entity[fields::count] : 0);
        }
    }
}

} // namespace

Figures measure(const Level& level, const Content& content)
{
    Mask walkable = level.walkable();
    const BitMask floor{walkable};
    const Mask passable = withoutSolids(std::move(walkable), level.map.entities);
    const BitMask ways = hasSolids(level.map) ? BitMask{passable} : floor;
    Figures figures{.rooms = countOf(level.rooms),
                    .floorCells = floor.countWhere([](const BitMask::Around& cell) { return cell.own; }),
                    .pathLength = pathLengthOf(level, passable),
                    .deadEnds = deadEndsOf(ways),
                    .loops = loopsOf(ways),
                    .pieceVariety = pieceVarietyOf(level)};
    if (figures.pathLength) {
        const bool hasBarriers = std::ranges::any_of(level.map.entities, isBarrier, &Entity::kind);
        figures.walkBack = hasBarriers ? walkBackOf(level, passable) : 0;
    }
    measureLinks(level, figures);
    measureEntities(level, content, figures);
    if (figures.floorCells > 0) {
        const std::int64_t lit = litFloorOf(level, floor, content.rules);
        figures.litPercent = static_cast<int>(((lit * 100) + (figures.floorCells / 2)) / figures.floorCells);
    }
    return figures;
}

} // namespace mattock
