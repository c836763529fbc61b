#include "model/project/edits/painting.h"

#include "model/grid/cell_set.h"
#include "model/grid/flood.h"
#include "model/project/edits/placing.h"
#include "model/project/edits/stamping.h"

#include <utility>

namespace mattock {

namespace {

void keepDistinctCellsOn(const Map& map, std::vector<Point>& cells)
{
    std::erase_if(cells, [&map](Point cell) { return !map.tiles.contains(cell); });
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
}

bool isSame(const Chance* one, const Chance* other)
{
    return one != nullptr && other != nullptr ? *one == *other : one == other;
}

/// The cells of the one-way passages that lie side by side with this one and face as it does.
std::vector<Point> cellsAbreastOf(const Map& map, const Entity& oneWay)
{
    const auto isAlike = [&oneWay](const Entity& other) {
        return other.kind == kinds::oneWay && other.facing == oneWay.facing;
    };
    const Point aside = turned(stepTo(oneWay.facing.value_or(Side::Down)));
    std::vector<Point> cells{oneWay.at};
    for (const Point step : {aside, aside * -1}) {
        for (Point cell = oneWay.at + step; std::ranges::any_of(entitiesAt(map, cell), isAlike);
             cell = cell + step) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

Sprite Stamp::firstSprite() const
{
    const std::span sprites = map.art.layers.front().cells.cells();
    const auto first = std::ranges::find_if(sprites, [](Sprite sprite) { return sprite != noSprite; });
    return first != sprites.end() ? *first : noSprite;
}

void Stamp::aimAt(const ArtLayer& layer)
{
    ArtLayer& own = map.art.layers.front();
    own.name = layer.name;
    own.style = layer.style;
    own.isForShutJoints = layer.isForShutJoints;
}

void setCell(PaintEdit& edit, const Map& map, Point cell, TileId tile, const Chance* chance)
{
    const auto held = [](const Chance* some) {
        return some != nullptr ? std::optional{*some} : std::nullopt;
    };
    if (map.tiles[cell] != tile) {
        edit.cells.push_back({cell, map.tiles[cell], tile});
    }
    if (const Chance* before = map.chanceAt(cell); !isSame(before, chance)) {
        edit.chances.push_back({cell, held(before), held(chance)});
    }
}

void setRegions(PaintEdit& edit, const Map& map, std::vector<NamedRegion> regions)
{
    if (regions != map.regions) {
        edit.regionsBefore = map.regions;
        edit.regionsAfter = std::move(regions);
    }
}

PaintEdit paintCells(const Piece& piece, std::vector<Point> cells, const Ink& ink)
{
    Stroke stroke;
    return paintCells(piece, std::move(cells), ink, stroke);
}

PaintEdit paintCells(const Piece& piece, std::vector<Point> cells, const Ink& ink, Stroke& stroke)
{
    keepDistinctCellsOn(piece.map, cells);
    if (const auto* entity = std::get_if<Entity>(&ink)) {
        return placeEntities(piece, cells, *entity, stroke);
    }
    if (const auto* stamp = std::get_if<Stamp>(&ink)) {
        return stampCells(piece, cells, *stamp, stroke);
    }
    PaintEdit edit{piece.name};
    const auto* chance = std::get_if<Chance>(&ink);
    const TileId tile = chance != nullptr ? chance->usualTile() : std::get<TileId>(ink);
    for (const Point cell : cells) {
        setCell(edit, piece.map, cell, tile, chance);
    }
    return edit;
}

PaintEdit removeEntities(const Piece& piece, std::vector<Point> cells)
{
    keepDistinctCellsOn(piece.map, cells);
    PaintEdit edit{piece.name};
    for (const Point cell : cells) {
        std::ranges::copy(entitiesAt(piece.map, cell), std::back_inserter(edit.removed));
    }
    return edit;
}

PaintEdit eraseCells(const Piece& piece, const std::vector<Point>& cells, Erased erased)
{
    const CellSet rubbed{cells};
    std::vector<const Entity*> gone = entitiesOver(piece.map, rubbed.bounds());
    std::erase_if(gone, [&](const Entity* entity) {
        return isZone(*entity) != (erased == Erased::Zones) || !coversAny(*entity, rubbed);
    });
    PaintEdit edit = exchangeEntities(piece, gone);
    if (erased == Erased::Cells) {
        PaintEdit blanked = paintCells(piece, cells, blankTileOf(piece.kind));
        edit.cells = std::move(blanked.cells);
        edit.chances = std::move(blanked.chances);
    }
    return edit;
}

PaintEdit replaceEntity(const Piece& piece, const Entity& before, const Entity& after)
{
    if (before == after || !piece.map.tiles.contains(after.at)) {
        return {piece.name};
    }
    // A wide door turns as one.
    const bool turnsDoor =
        before.kind == kinds::oneWay && before.at == after.at && before.facing != after.facing;
    // The whole cell is taken up and put down again, so that undoing restores its order too.
    PaintEdit edit = removeEntities(piece, turnsDoor ? cellsAbreastOf(piece.map, before)
                                                     : std::vector{before.at, after.at});
    edit.added = edit.removed;
    *std::ranges::find(edit.added, before) = after;
    for (Entity& entity : edit.added) {
        if (turnsDoor && entity.kind == kinds::oneWay) {
            entity.facing = after.facing;
        }
    }
    return edit;
}

PaintEdit changeJointMarkers(const Piece& piece, const Entity& marker,
                             const std::function<void(Entity&)>& change)
{
    const auto isAlike = [&marker](const Entity& other) {
        return other.kind == kinds::joint && other.type == marker.type && useOf(other) == useOf(marker);
    };
    Mask met{piece.map.size()};
    PaintEdit edit = removeEntities(piece, flood(met.bounds(), marker.at, [&](Point cell) {
                                        return std::ranges::any_of(entitiesAt(piece.map, cell), isAlike)
                                               && !std::exchange(met[cell], true);
                                    }));
    edit.added = edit.removed;
    for (Entity& entity : edit.added) {
        if (isAlike(entity)) {
            change(entity);
        }
    }
    return edit.added == edit.removed ? PaintEdit{piece.name} : edit;
}

PaintEdit replaceRegions(const Piece& piece, std::vector<NamedRegion> regions)
{
    PaintEdit edit{piece.name};
    setRegions(edit, piece.map, std::move(regions));
    return edit;
}

std::vector<Point> cellsWith(const Map& map, const Chance& chance)
{
    std::vector<Point> cells;
    for (const ChanceCell& cell : map.chances) {
        if (cell.chance == chance) {
            cells.push_back(cell.at);
        }
    }
    return cells;
}

std::vector<Point> cellsIn(Rect area)
{
    return {area.begin(), area.end()};
}

std::vector<Point> regionAt(const Map& map, Point origin)
{
    Mask met{map.size()};
    const Chance* chance = map.chanceAt(origin);
    return flood(map.bounds(), origin, [&](Point cell) {
        return map.tiles[cell] == map.tiles[origin] && isSame(map.chanceAt(cell), chance)
               && !std::exchange(met[cell], true);
    });
}

TileId blankTileOf(PieceKind kind)
{
    return kind == PieceKind::Chunk || kind == PieceKind::Cavern ? TileId::Wall : TileId::Void;
}

} // namespace mattock
