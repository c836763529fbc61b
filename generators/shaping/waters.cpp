#include "generators/shaping/waters.h"

#include "generators/shaping/bridges.h"
#include "generators/shaping/floor_parts.h"
#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "model/grid/value_noise.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

bool isGoodFooting(const Draft& draft, TileId tile)
{
    return draft.level.tileSet[tile].walkable && !hurts(draft.level.tileSet[tile]) && tile != TileId::Door;
}

TileId footingNamed(const Draft& draft, std::string_view parameter, const std::string& name)
{
    const TileId tile = tileNamed(draft, parameter, name);
    if (!isGoodFooting(draft, tile)) {
        throw Failure{"bad-parameter",
                      fmt::format("{} is '{}', and must be ground that is safe to walk on, such as floor",
                                  parameter, name)};
    }
    return tile;
}

/// The cells within `width` of `cells`, and here and there one more.
std::vector<Point> banksOf(const Draft& draft, const Mask& cells, int width)
{
    const ValueNoise noise{draft.dice(Stage::Layout).fork("banks"), 5, 0};
    Mask taken = cells;
    std::vector<Point> banks;
    for (const Point cell : width > 0 ? cells.bounds() : Rect{}) {
        const auto isWet = [&](Point step) -> bool { return cells.valueOr(cell + step, true); };
        if (!cells[cell] || std::ranges::all_of(fourSteps, isWet)) {
            continue;
        }
        const int reach = width + (noise.at(cell) > ValueNoise::top * 3 / 5 ? 1 : 0);
        for (const Point near : Rect::at(cell).grown(reach).intersected(cells.bounds())) {
            if (squaredLength(near - cell) <= reach * (reach + 1) && !std::exchange(taken[near], true)) {
                banks.push_back(near);
            }
        }
    }
    return banks;
}

/// Takes away the cells of rock that `banks` have left standing nearly alone.
void clearSplinters(Draft& draft, Ground& ground, const std::vector<Point>& banks)
{
    for (const Point bank : banks) {
        for (const Point step : fourSteps) {
            const Point cell = bank + step;
            const auto isOpen = [&](Point side) { return draft.isOpen(cell + side); };
            if (isRockAt(draft, cell) && std::ranges::count_if(fourSteps, isOpen) >= 3) {
                reshapeCell(draft, ground, cell, TileId::Floor);
            }
        }
    }
}

/// Adds the scraps of floor beside `cells` that are not worth a bridge to them.
void drownScraps(Draft& draft, Ground& ground, Mask& cells, TileId tile)
{
    constexpr int leastWorthBridge = 10;
    const Regions regions{safeFloorOf(draft)};
    const int largest = regions.count() == 0 ? 0 : std::ranges::max(regions.sizes());
    std::vector<Flag> isWashed(regions.count());
    std::vector<Flag> isFirm(regions.count());
    regions.forEachStrip([&](Strip strip, int region) {
        const bool isScrap = regions.sizes()[region] < std::min(leastWorthBridge, largest);
        for (const Point cell : isScrap ? strip.cells() : Rect{}) {
            const auto isWet = [&](Point step) -> bool { return cells.valueOr(cell + step, false); };
            isWashed[region] = isWashed[region] || std::ranges::any_of(fourSteps, isWet);
            isFirm[region] = isFirm[region] || !ground.canChange(cell);
        }
    });
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : isWashed[region] && !isFirm[region] ? strip.cells() : Rect{}) {
            cells[cell] = ground.set(cell, tile);
        }
    });
}

} // namespace

void layWaters(Draft& draft, Ground& ground, Mask cells, const Waters& waters, std::string_view bankParameter,
               int longestBridge)
{
    const TileId tile = tileNamed(draft, "tile", waters.tile);
    const TileId bridge = footingNamed(draft, "bridge_tile", waters.bridgeTile);
    const bool hasOwnBank = !waters.bankTile.empty();
    const TileId bank = hasOwnBank ? footingNamed(draft, bankParameter, waters.bankTile) : TileId::Floor;
    const int partsBefore = std::max(1, FloorParts{draft}.joined.groups());

    for (const Point cell : draft.bounds()) {
        cells[cell] = cells[cell] && (waters.cutsRock || !isRockAt(draft, cell))
                      && reshapeCell(draft, ground, cell, tile);
    }
    const std::vector<Point> banks = banksOf(draft, cells, waters.bankWidth);
    for (const Point cell : banks) {
        const TileId there = draft.tile(cell);
        if (isRockAt(draft, cell) ? waters.cutsRock
                                  : hasOwnBank && there != tile && isGoodFooting(draft, there)) {
            reshapeCell(draft, ground, cell, bank);
        }
    }
    if (waters.cutsRock) {
        clearSplinters(draft, ground, banks);
    }
    if (!isGoodFooting(draft, tile)) {
        drownScraps(draft, ground, cells, tile);
    }
    draft.step(ground.bounds().grown(1), "Lay {}", waters.tile);

    buildBridges(draft, ground, cells, {bridge, waters.bridges, longestBridge});
    // What has been cut into the rock may touch no floor at all.
    if (FloorParts{draft}.joined.groups() > partsBefore) {
        connectAsUsual(draft);
    }
}

} // namespace mattock
