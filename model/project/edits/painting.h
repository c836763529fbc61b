#pragma once

#include "model/project/edits/footprints.h"
#include "model/project/edits/stroke.h"
#include "model/project/patch.h"

#include <functional>

namespace mattock {

/// A piece of map used as ink. It repeats in every direction from `corner`, and its void paints nothing.
///
/// Its art layers paint on those of the same name, unless they are locked. Where it paints a tile, their
/// empty cells count too.
struct Stamp {
    Map map;
    Point corner;
    /// It is void with one art layer, and is meant for whichever layer is chosen.
    bool isSprites = false;

    bool operator==(const Stamp&) const = default;
    Rect area() const { return Rect::at(corner, map.size()); }
    /// `cell` is one of its own.
    bool paintsTileAt(Point cell) const
    {
        return map.tiles[cell] != TileId::Void || map.chanceAt(cell) != nullptr;
    }
    /// These are for one that `isSprites`. The first in reading order, if there is any.
    Sprite firstSprite() const;
    void aimAt(const ArtLayer& layer);
};

/// What a brush puts down.
using Ink = std::variant<TileId, Entity, Stamp, Chance>;

/// Null unless the ink is sprites for an art layer.
inline const Stamp* spritesIn(const Ink& ink)
{
    const auto* stamp = std::get_if<Stamp>(&ink);
    return stamp != nullptr && stamp->isSprites ? stamp : nullptr;
}

/// Each of these describes an edit of `piece` without making it. Cells off the piece are ignored.
/// An entity takes the place of whatever stands on its cells, but shares them with joint markers and zones.
/// One of the designer's own lies as `footprintsFor` says. Where a piece may hold only one of a kind, as of
/// the start, that one moves. What stands on a door brings its door with it.
PaintEdit paintCells(const Piece& piece, std::vector<Point> cells, const Ink& ink, Stroke& stroke);

/// The same, as a stroke of its own.
PaintEdit paintCells(const Piece& piece, std::vector<Point> cells, const Ink& ink);

PaintEdit removeEntities(const Piece& piece, std::vector<Point> cells);
/// What an eraser takes. Zones are apart, so that what stands in one can be erased without it.
enum class Erased { Cells, Entities, Zones };

/// Removes the entities that cover any of the cells. `Erased::Cells` also returns those to the piece's blank
/// tile.
PaintEdit eraseCells(const Piece& piece, const std::vector<Point>& cells, Erased erased = Erased::Cells);
/// Moves or changes one entity, leaving its neighbours on the cell alone.
PaintEdit replaceEntity(const Piece& piece, const Entity& before, const Entity& after);
/// Changes a joint marker, with all that touch it and say the same, so that a stretch stays one joint.
PaintEdit changeJointMarkers(const Piece& piece, const Entity& marker,
                             const std::function<void(Entity&)>& change);

PaintEdit replaceRegions(const Piece& piece, std::vector<NamedRegion> regions);

/// Parts of an edit of `map`. Cells with chances must come in reading order.
void setCell(PaintEdit& edit, const Map& map, Point cell, TileId tile, const Chance* chance = nullptr);
void setRegions(PaintEdit& edit, const Map& map, std::vector<NamedRegion> regions);

std::vector<Point> cellsWith(const Map& map, const Chance& chance);

std::vector<Point> cellsIn(Rect area);
/// The 4-connected cells that have the same tile, or the same chance, as `origin`.
std::vector<Point> regionAt(const Map& map, Point origin);

/// What erasing leaves: rock inside a slot, and the outside round a room or level.
TileId blankTileOf(PieceKind kind);
} // namespace mattock
