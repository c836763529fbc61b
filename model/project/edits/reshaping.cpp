#include "model/project/edits/reshaping.h"

#include "model/project/edits/painting.h"

namespace mattock {

Map lifted(const Map& map, const CellSet& cells)
{
    const Point corner = cells.bounds().corner();
    Map result = map.cropped(cells.bounds(), TileId::Void);
    for (const Point cell : cells.isBlock() ? Rect{} : result.bounds()) {
        if (!cells.contains(cell + corner)) {
            result.tiles[cell] = TileId::Void;
        }
    }
    const auto isLeft = [&](const auto& thing) { return !cells.contains(thing.at + corner); };
    std::erase_if(result.entities, isLeft);
    std::erase_if(result.chances, isLeft);
    result.fields.clear();
    result.regions.clear();
    for (const NamedRegion& region : map.regions) {
        if (cells.contains(region.bounds)) {
            result.regions.emplace_back(region).bounds = region.bounds.moved(corner * -1);
        }
    }
    return result;
}

PaintEdit clearCells(const Piece& piece, const CellSet& cells)
{
    PaintEdit edit = eraseCells(piece, cells.cells());
    std::vector<NamedRegion> left = piece.map.regions;
    if (std::erase_if(left, [&cells](const NamedRegion& region) { return cells.contains(region.bounds); })
        > 0) {
        edit.regionsBefore = piece.map.regions;
        edit.regionsAfter = std::move(left);
    }
    return edit;
}

Rect anchoredArea(Size from, Size to, Point anchor)
{
    return Rect::at(
        {(from.width - to.width) * (anchor.x + 1) / 2, (from.height - to.height) * (anchor.y + 1) / 2}, to);
}

Piece resized(Piece piece, Rect area)
{
    piece.map = piece.map.cropped(area, blankTileOf(piece.kind));
    return piece;
}

Rect paintedArea(const Map& map)
{
    Rect area;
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
