#include "model/project/edits/reshaping.h"

#include "model/project/edits/layer_edits.h"
#include "model/project/edits/painting.h"

namespace mattock {

namespace {

/// A giant counts as its top left cell.
Rect groundOf(const Entity& entity, const Map& map)
{
    return Rect::at(entity.at, entity.size).intersected(map.bounds());
}

} // namespace

CellSet withWholeEntities(const Map& map, const CellSet& cells)
{
    std::vector<Point> more;
    for (const Entity* entity : entitiesOver(map, cells.bounds())) {
        const Rect ground = groundOf(*entity, map);
        if (isLarge(*entity) && !isZone(*entity) && coversAny(*entity, cells) && !cells.contains(ground)) {
            std::ranges::copy(ground, std::back_inserter(more));
        }
    }
    return more.empty() ? cells : cells.with(CellSet{more});
}

Map lifted(const Map& map, const CellSet& cells)
{
    const Point corner = cells.bounds().corner();
    Map result = map.cropped(cells.bounds(), TileId::Void);
    for (const Point cell : cells.isBlock() ? Rect{} : result.bounds()) {
        if (!cells.contains(cell + corner)) {
            result.tiles[cell] = TileId::Void;
            for (ArtLayer& layer : result.art.layers) {
                layer.cells[cell] = noSprite;
            }
        }
    }
    std::erase_if(result.art.layers, std::mem_fn(&ArtLayer::isLocked));
    dropUnusedSheets(result.art);
    std::erase_if(result.entities, [&](const Entity& entity) {
        return !cells.contains(Rect::at(entity.at + corner, entity.size).intersected(map.bounds()));
    });
    std::erase_if(result.chances, [&](const ChanceCell& cell) { return !cells.contains(cell.at + corner); });
    result.fields.clear();
    result.regions.clear();
    for (const NamedRegion& region : map.regions) {
        if (cells.contains(region.bounds)) {
            result.regions.push_back(movedTo(region, region.bounds.corner() - corner));
        }
    }
    return result;
}

PaintEdit clearCells(const Piece& piece, const CellSet& cells)
{
    std::vector<const Entity*> gone = entitiesOver(piece.map, cells.bounds());
    std::erase_if(gone, [&](const Entity* entity) { return !cells.contains(groundOf(*entity, piece.map)); });
    PaintEdit edit = exchangeEntities(piece, gone);
    for (const Point cell : cells.within(piece.map.bounds()).cells()) {
        setCell(edit, piece.map, cell, blankTileOf(piece.kind));
    }
    for (const ArtLayer& layer : piece.map.art.layers) {
        if (!layer.isLocked) {
            clearSprites(edit, piece.map.art, layer, cells);
        }
    }
    std::vector<NamedRegion> left = piece.map.regions;
    std::erase_if(left, [&cells](const NamedRegion& region) { return cells.contains(region.bounds); });
    setRegions(edit, piece.map, std::move(left));
    return edit;
}

Rect anchoredArea(Size from, Size to, Point anchor)
{
    return Rect::at(
        {(from.width - to.width) * (anchor.x + 1) / 2, (from.height - to.height) * (anchor.y + 1) / 2}, to);
}

bool isCutOff(const Entity& entity, const Map& map, Rect area)
{
    return entity.kind->isResizable ? !area.intersects(entity.footprint())
                                    : !area.contains(groundOf(entity, map));
}

Piece resized(Piece piece, Rect area)
{
    std::erase_if(piece.map.entities,
                  [&](const Entity& entity) { return isCutOff(entity, piece.map, area); });
    for (Entity& entity : piece.map.entities) {
        if (entity.kind->isResizable) {
            const Rect kept = entity.footprint().intersected(area);
            entity.at = kept.corner();
            entity.size = kept.size();
        }
    }
    piece.map.sortEntities();
    piece.map = piece.map.cropped(area, blankTileOf(piece.kind));
    dropUnusedSheets(piece.map.art);
    return piece;
}

Rect paintedArea(const Map& map)
{
    Rect area = spriteArea(map.art);
    for (const Point cell : map.bounds()) {
        if (map.tiles[cell] != TileId::Void) {
            area = area.united(Rect::at(cell));
        }
    }
    for (const ChanceCell& cell : map.chances) {
        area = area.united(Rect::at(cell.at));
    }
    for (const Entity& entity : map.entities) {
        area = area.united(entity.footprint());
    }
    return area.intersected(map.bounds());
}

} // namespace mattock
