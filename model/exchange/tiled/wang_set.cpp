#include "model/exchange/tiled/wang_set.h"

#include "model/art/autotiler.h"
#include "model/collections.h"
#include "model/problems/problem.h"
#include "model/sheets/theme_building.h"

namespace mattock {

namespace {

/// The slot of a corner set or a blob set that a Wang tile fills.
std::size_t slotOf(const WangSet::Tile& tile, WangSet::Kind kind)
{
    unsigned mask = 0;
    unsigned corners = 0;
    for (std::size_t way = 0; way < tile.wall.size(); ++way) {
        const bool isCorner = way % 2 == 1;
        // An edge set says nothing of corners, and is meant for solid masses.
        mask |= tile.wall.at(way) || (isCorner && kind == WangSet::Kind::Edge) ? 1U << way : 0U;
        corners |= isCorner && tile.wall.at(way) ? 1U << (way / 2) : 0U;
    }
    return kind == WangSet::Kind::Corner ? corners : static_cast<unsigned>(blobCase(mask));
}

} // namespace

Theme themeFromWangSet(const std::string& name, const WangSet& set, const Theme& lender)
{
    if (set.grid.size < SheetGrid::smallest || set.grid.size > SheetGrid::largest
        || std::min(set.grid.margin, set.grid.spacing) < 0
        || std::max(set.grid.margin, set.grid.spacing) > SheetGrid::largest) {
        throw Failure{"bad-sheet", "a theme needs tiles of 4 to 256 pixels, with at most 256 between them"};
    }
    ThemeRecipe recipe = newRecipe(name, lender);
    recipe.base.spriteSize = set.grid.size;
    const Sheet& sheet =
        recipe.base.sheets.emplace_back(newSheet(recipe.base, set.fileName, set.png, set.grid));
    const Size cells = sheet.cells();
    TilePick walls{set.kind == WangSet::Kind::Corner ? PickForm::Corners : PickForm::Blob};
    walls.cells.resize(slotCount(walls.form).value_or(0));
    TilePick floor;
    walls.sheet = floor.sheet = sheet.name;
    bool hasWall = false;
    for (const WangSet::Tile& tile : set.tiles) {
        if (tile.id < 0 || tile.id >= cells.area()) {
            continue;
        }
        const Point cell{tile.id % cells.width, tile.id / cells.width};
        const bool isGround = !contains(tile.wall, true);
        hasWall = hasWall || !isGround;
        if (isGround) {
            floor.cells.emplace_back(cell);
        }
        // In a blob set, a tile without wall would make a lone pillar look like floor.
        if (std::optional<Point>& slot = walls.cells[slotOf(tile, set.kind)];
            !slot && (!isGround || walls.form == PickForm::Corners)) {
            slot = cell;
        }
    }
    if (!hasWall) {
        throw Failure{"bad-sheet", "no tile of the Wang set has the colour that was chosen for walls"};
    }
    recipe.tiles = {{"wall", std::move(walls)}, {"floor", std::move(floor)}};
    return buildTheme(std::move(recipe));
}

} // namespace mattock
