#pragma once

#include "model/grid/cell_set.h"
#include "model/map/piece.h"
#include "model/project/paint_edit.h"

namespace mattock {

// Finding, moving and exchanging entities of any size.

/// One of the designer's own that covers more than a cell.
inline bool isLarge(const Entity& entity)
{
    return entity.size.area() > 1;
}

/// It marks out an area, and other things stand in it.
inline bool isZone(const Entity& entity)
{
    return !entity.kind->isSolid && (isLarge(entity) || entity.kind->isResizable);
}

/// How many of a kind painting lets a piece hold.
std::optional<int> mostPaintedOf(const EntityKind& kind);

bool coversAny(const Entity& entity, const CellSet& cells);

/// Those whose top left is `cell`.
std::span<const Entity> entitiesAt(const Map& map, Point cell);

/// Those that cover any of `area`, in stored order. It may visit every entity, so ask once for many cells.
std::vector<const Entity*> entitiesOver(const Map& map, Rect area);

/// Those that cover `cell`, in the order that clicks reach them: from the top down, and then the zones from
/// the smallest up.
std::vector<const Entity*> entitiesOn(const Map& map, Point cell);

/// The first of those, or null.
const Entity* topEntityAt(const Map& map, Point cell);

/// `area`, slid the least that brings it inside `bounds`. One that is too large starts at their corner.
Rect slidInto(Rect area, Rect bounds);

/// With its top left at `corner`. Its points go along.
Entity movedTo(Entity entity, Point corner);
NamedRegion movedTo(NamedRegion region, Point corner);

/// Whether `turnedInPlace` can make a difference to it.
bool canTurn(const Entity& entity);

/// Turns its facing and its footprint. Its top left and its points stay.
Entity turnedInPlace(Entity entity, Orientation orientation);

/// Takes away `gone`, which point into the piece, and puts down `added`.
PaintEdit exchangeEntities(const Piece& piece, const std::vector<const Entity*>& gone,
                           std::vector<Entity> added = {});

} // namespace mattock
