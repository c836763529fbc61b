#include "model/level/figures.h"

#include "model/collections.h"
#include "model/grid/flood.h"
#include "model/sight/light.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>

namespace mattock {

namespace {

/// Eight cells side by side, a byte each, which is 1 for floor and 0 otherwise.
using Octet = std::uint64_t;
constexpr Octet eachCell = 0x0101010101010101U;

int floorIn(Octet cells)
{
    return static_cast<int>((cells * eachCell) >> 56U);
}

/// Counts floor, dead ends and loops eight cells at a time: a sweep does this for every level.
void measureFloor(const Mask& walkable, Figures& figures)
{
    // With a shut cell after each row and a shut row at each end, every cell has all its neighbours.
    const std::size_t width = walkable.width();
    const std::size_t stride = width + 1;
    const std::size_t end = stride * (walkable.height() + 1);
    std::vector<std::uint8_t> cells(end + stride + (2 * sizeof(Octet)));
    for (int y = 0; y < walkable.height(); ++y) {
        std::memcpy(&cells[stride * (y + 1)], walkable.cells().subspan(width * y).data(), width);
    }
    const auto from = [&cells](std::size_t index) {
        Octet octet = 0;
        std::memcpy(&octet, &cells[index], sizeof octet);
        return octet;
    };
    int links = 0;
    int squares = 0;
    for (std::size_t index = stride; index < end; index += sizeof(Octet)) {
        const Octet here = from(index);
        const Octet right = from(index + 1);
        const Octet below = from(index + stride);
        const Octet neighbours = right + below + from(index - 1) + from(index - stride);
        figures.floorCells += floorIn(here);
        figures.deadEnds += floorIn(here & neighbours & ~(neighbours >> 1U));
        links += floorIn((here & right) + (here & below));
        squares += floorIn(here & right & below & from(index + stride + 1));
    }
    // Euler's formula counts the cycles; those round a 2×2 block of floor enclose nothing.
    figures.loops = links - figures.floorCells + countOf(findRegions(walkable).sizes) - squares;
}

std::optional<int> pathLengthOf(const Level& level, const Mask& walkable)
{
    const auto start = level.start();
    const auto exit = level.exit();
    const int steps = start && exit ? stepsFrom(walkable, *start)[*exit] : unreachable;
    return steps == unreachable ? std::nullopt : std::optional{steps};
}

int pieceVarietyOf(const Level& level)
{
    std::vector<std::string_view> names;
    names.reserve(level.rooms.size());
    for (const Room& room : level.rooms) {
        if (!room.piece.empty() && !contains(names, std::string_view{room.piece})) {
            names.emplace_back(room.piece);
        }
    }
    return countOf(names);
}

std::int64_t litFloorOf(const Level& level, const Mask& walkable, const RuleSettings& rules)
{
    const Grid<Shade> shades = castLight(level.opaque(), lightsAmong(level.map.entities), walkable.bounds());
    const std::span floor = walkable.cells();
    const std::span light = shades.cells();
    std::int64_t lit = 0;
    for (std::size_t index = 0; index < floor.size(); ++index) {
        lit += static_cast<int>(floor[index])
               & static_cast<int>(brightEnough(light[index], level.ambient, rules));
    }
    return lit;
}

void addCapped(int& total, std::int64_t more)
{
    total = static_cast<int>(std::min<std::int64_t>(total + more, std::numeric_limits<int>::max()));
}

void measureEntities(const Level& level, const Content& content, Figures& figures)
{
    for (const Entity& entity : level.map.entities) {
        figures.lights += entity.kind == EntityKind::Light ? 1 : 0;
        figures.locks += entity.kind == EntityKind::Lock ? 1 : 0;
        if (entity.kind == EntityKind::Monster) {
            ++figures.monsters;
            addCapped(figures.monsterStrength, entity.stats.strength);
        } else if (entity.kind == EntityKind::Item) {
            ++figures.items;
            const ItemType* type = findNamed(content.items, entity.type);
            addCapped(figures.treasure, type != nullptr ? std::int64_t{type->gold} * entity.count : 0);
        }
    }
}

} // namespace

Figures measure(const Level& level, const Content& content)
{
    const Mask walkable = level.walkable();
    Figures figures{.rooms = countOf(level.rooms),
                    .pathLength = pathLengthOf(level, walkable),
                    .pieceVariety = pieceVarietyOf(level)};
    measureFloor(walkable, figures);
    measureEntities(level, content, figures);
    if (figures.floorCells > 0) {
        const std::int64_t lit = litFloorOf(level, walkable, content.rules);
        figures.litPercent = static_cast<int>(((lit * 100) + (figures.floorCells / 2)) / figures.floorCells);
    }
    return figures;
}

} // namespace mattock
