#include "model/level/figures.h"

#include "model/collections.h"
#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/sight/light.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <unordered_set>

namespace mattock {

namespace {

int deadEndsOf(const Mask& walkable)
{
    // With a shut rim every cell has all its neighbours, and the loop can take many cells at once.
    const Mask rimmed = walkable.cropped(walkable.bounds().grown(1));
    const std::span cells = rimmed.cells();
    const std::size_t width = rimmed.width();
    int deadEnds = 0;
    for (std::size_t at = width; at < cells.size() - width; ++at) {
        const std::uint8_t neighbours =
            cells[at - width].value + cells[at - 1].value + cells[at + 1].value + cells[at + width].value;
        deadEnds += cells[at].value & static_cast<std::uint8_t>(neighbours == 1);
    }
    return deadEnds;
}

std::optional<int> pathLengthOf(const Level& level, const Mask& walkable)
{
    const auto start = level.start();
    const auto exit = level.exit();
    const int steps = start && exit ? stepsBetween(walkable, *start, *exit) : unreachable;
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

std::int64_t litFloorOf(const Level& level, const Regions& floor, const RuleSettings& rules)
{
    // Light is cast on one band of rows at a time, so that it stays in the cache on any map.
    constexpr int bandHeight = 128;
    const Mask opaque = level.opaque();
    const std::vector<Light> lights = lightsAmong(level.map.entities);
    Rect band;
    Grid<Shade> shades;
    std::int64_t lit = 0;
    floor.forEachStrip([&, ambient = level.ambient](Strip strip, int /*region*/) {
        if (strip.y >= band.bottom()) {
            band = Rect{0, strip.y, opaque.width(), bandHeight}.intersected(opaque.bounds());
            shades = castLight(opaque, lights, band);
        }
        strip.y -= band.y;
        lit += std::ranges::count_if(strip.in(shades),
                                     [&](Shade shade) { return brightEnough(shade, ambient, rules); });
    });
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
    const Regions floor{walkable};
    Figures figures{.rooms = countOf(level.rooms),
                    .floorCells = std::reduce(floor.sizes().begin(), floor.sizes().end()),
                    .pathLength = pathLengthOf(level, walkable),
                    .deadEnds = deadEndsOf(walkable),
                    .loops = floor.holes(),
                    .pieceVariety = pieceVarietyOf(level)};
    measureEntities(level, content, figures);
    if (figures.floorCells > 0) {
        const std::int64_t lit = litFloorOf(level, floor, content.rules);
        figures.litPercent = static_cast<int>(((lit * 100) + (figures.floorCells / 2)) / figures.floorCells);
    }
    return figures;
}

} // namespace mattock
