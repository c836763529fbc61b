#pragma once

#include "model/project/patch.h"

#include <functional>

namespace mattock {

/// A piece of map used as ink. It repeats in every direction from `corner`, and its void paints nothing.
struct Stamp {
    Map map;
    Point corner;

    bool operator==(const Stamp&) const = default;
    Rect area() const { return Rect::at(corner, map.size()); }
};

/// What a brush puts down.
using Ink = std::variant<TileId, Entity, Stamp, Chance>;

/// Each of these describes an edit of `piece` without making it. Cells off the piece are ignored.
/// An entity takes the place of whatever stands on its cell, but shares it with a joint marker. A piece keeps
/// one start and one exit. A lock, gate or secret brings its door with it.
PaintEdit paintCells(const Piece& piece, std::vector<Point> cells, const Ink& ink);
PaintEdit removeEntities(const Piece& piece, std::vector<Point> cells);
/// Removes the entities, and returns the cells to the piece's blank tile.
PaintEdit eraseCells(const Piece& piece, const std::vector<Point>& cells);
/// Moves or changes one entity, leaving its neighbours on the cell alone.
PaintEdit replaceEntity(const Piece& piece, const Entity& before, const Entity& after);
/// Changes a joint marker, with all that touch it and say the same, so that a stretch stays one joint.
PaintEdit changeJointMarkers(const Piece& piece, const Entity& marker,
                             const std::function<void(Entity&)>& change);

PaintEdit replaceRegions(const Piece& piece, std::vector<NamedRegion> regions);

std::span<const Entity> entitiesAt(const Map& map, Point cell);
std::vector<Point> cellsWith(const Map& map, const Chance& chance);
/// The entity drawn on top at `cell`, or null.
const Entity* topEntityAt(const Map& map, Point cell);
std::vector<Point> cellsIn(Rect area);
/// The 4-connected cells that have the same tile, or the same chance, as `origin`.
std::vector<Point> regionAt(const Map& map, Point origin);

/// What erasing leaves: rock inside a slot, and the outside round a room or level.
TileId blankTileOf(PieceKind kind);
} // namespace mattock
