#include "generators/passes/kind_spots.h"

#include "model/grid/beside.h"
#include "model/grid/flood.h"
#include "model/grid/walk.h"
#include "model/map/map_values.h"
#include "model/map/solids.h"

#include <algorithm>

namespace mattock {

namespace {

bool isAllSet(const Mask& mask, Rect cells)
{
    return std::ranges::all_of(cells, [&mask](Point cell) { return mask.valueOr(cell, false); });
}

/// `shape` is as wide as its front.
KindSpot spotRound(Point cell, Size shape, Side facing)
{
    const Size size = stepTo(facing).x == 0 ? shape : Size{shape.height, shape.width};
    const Rect cells = Rect::at(cell - Point{size.width / 2, size.height / 2}, size);
    return {cells, cells, facing};
}

/// A kind with a facing is drawn looking down, so its width is its front. Any other lies along the wall.
Size shapeFromFront(const KindDefinition& kind)
{
    const auto [width, height] = kind.size;
    return kind.hasFacing || width >= height ? kind.size : Size{height, width};
}

/// Each point among `values`, and the straight way to it from the one before in its field.
void markRoutes(Mask& marked, const FieldValues& values)
{
    for (const auto& [name, value] : values) {
        std::optional<Point> last;
        forEachIn<Point>(value, [&](Point cell) {
            for (const Point passed : lineBetween(last.value_or(cell), cell)) {
                marked.fill(Rect::at(passed), true);
            }
            last = cell;
        });
    }
}

} // namespace

Entity entityOn(const KindSpot& spot, const EntityKind& kind)
{
    Entity entity{.kind = kind,
                  .at = spot.cells.corner(),
                  .facing = kind->hasFacing ? std::optional{spot.facing} : std::nullopt,
                  .size = spot.cells.size()};
    if (!kind->solidRows.empty()) {
        entity.turn = usualTurnOf(entity, kind->size);
    }
    return entity;
}

KindSpots::KindSpots(const Draft& draft)
    : m_level{draft.level},
      m_doorways{draft.doorways},
      m_floor{draft.freeFloor},
      m_bare{draft.bounds().size(), true},
      m_open{draft.level.passable()},
      m_approaches{draft.bounds().size()}
{
    subtract(m_floor, maskWhere(m_level.map.tiles, [this](TileId id) {
                 return m_level.tileSet[id].stepDamage > 0 || m_level.tileSet[id].opaque;
             }));
    for (const Entity& entity : m_level.map.entities) {
        m_bare.fill(entity.footprint(), false);
        if (entity.kind == kinds::secret) {
            m_secretDoors.insert(entity.at);
        }
        if (entity.kind->isSolid || entity.hangsOnWall() || isStartOrExit(entity.kind)
            || entity.kind == kinds::linkedStairs) {
            m_approaches.fill(entity.footprint().grown(1), true);
        }
    }
    forEachOwnerIn(m_level.map, [this](const FieldValues& values, const auto&... /*whose*/) {
        markRoutes(m_approaches, values);
    });
    for (const Room& room : m_level.rooms) {
        markRoutes(m_approaches, room.fields);
    }
}

std::optional<KindSpot> KindSpots::find(const KindDefinition& kind, ScatterPlace place, Point cell,
                                        Side facing) const
{
    const Size shape = shapeFromFront(kind);
    if (kind.footing == Footing::Door) {
        return findOnDoor(spotRound(cell, shape, facing));
    }
    if (kind.footing == Footing::Wall) {
        return findOnWall(place, spotRound(cell, {shape.width, 1}, facing), shape.height);
    }
    const std::optional<KindSpot> spot = findOnFloor(kind, place, spotRound(cell, shape, facing));
    const bool mayGoEndFirst =
        place == ScatterPlace::DeadEnd && !kind.hasFacing && shape.width != shape.height;
    return spot || !mayGoEndFirst
               ? spot
               : findOnFloor(kind, place, spotRound(cell, {shape.height, shape.width}, facing));
}

void KindSpots::take(const KindDefinition& kind, const KindSpot& spot)
{
    cover(kind, spot.cells);
    m_approaches.fill(rowBeside(spot.cells, spot.facing), true);
}

std::optional<KindSpot> KindSpots::spotOf(const Entity& entity, std::optional<TileId> alsoOn) const
{
    const Rect cells = entity.footprint();
    const Side facing = entity.facing.value_or(Side::Down);
    if (!isAllSet(m_bare, cells)) {
        return std::nullopt;
    }
    if (entity.hangsOnWall()) {
        return findOnWall(ScatterPlace::Anywhere, {cells, rowBeside(cells, facing), facing},
                          stepTo(facing).x == 0 ? cells.height : cells.width);
    }
    if (entity.kind->footing == Footing::Door) {
        const std::optional<KindSpot> spot = findOnDoor({cells, cells, facing});
        return spot || entity.kind->hasFacing ? spot
                                              : findOnDoor({cells, cells, sideOf(turned(stepTo(facing)))});
    }
    const auto bears = [&](Point cell) {
        return m_floor[cell]
               || (m_level.map.tiles[cell] == alsoOn && alsoOn != TileId::Floor && m_open[cell]
                   && !tileAt(cell).opaque && !m_doorways[cell]);
    };
    const auto isOpen = [this](Point cell) { return m_level.isOpen(cell); };
    const bool needsNoFloor = entity.kind->footing == Footing::Anywhere
                              && (!entity.kind->isSolid || std::ranges::none_of(cells, isOpen));
    const bool fits = needsNoFloor
                      || (std::ranges::all_of(cells, bears)
                          && (!entity.kind->isSolid || (canBeBlocked(cells) && leavesNoPocket(entity))));
    return fits ? std::optional{KindSpot{cells, cells, facing}} : std::nullopt;
}

void KindSpots::take(const Entity& entity, const KindSpot& spot)
{
    cover(*entity.kind, spot.cells);
    if (entity.kind->hasFacing || entity.hangsOnWall()) {
        m_approaches.fill(rowBeside(spot.cells, spot.facing), true);
    }
}

void KindSpots::cover(const KindDefinition& kind, Rect cells)
{
    m_bare.fill(cells, false);
    if (kind.isSolid) {
        m_open.fill(cells, false);
        // The floor among its solid cells must stay within reach.
        m_approaches.fill(kind.solidRows.empty() ? Rect{} : cells.grown(1), true);
    }
}

std::optional<KindSpot> KindSpots::findOnFloor(const KindDefinition& kind, ScatterPlace place,
                                               KindSpot spot) const
{
    const bool fits =
        isAllSet(m_floor, spot.cells) && isAllSet(m_bare, spot.cells)
        && isPlace(place, spot.cells, spot.facing)
        && (!kind.isSolid || (canBeBlocked(spot.cells) && leavesNoPocket(entityOn(spot, EntityKind{&kind}))));
    return fits ? std::optional{spot} : std::nullopt;
}

std::optional<KindSpot> KindSpots::findOnWall(ScatterPlace place, KindSpot spot, int depth) const
{
    const Side back = opposite(spot.facing);
    const Rect face = rowBeside(spot.floor, back);
    spot.cells = face.united(face.moved(stepTo(back) * (depth - 1)));
    const auto crumbles = [this](Point cell) { return m_level.map.tiles[cell] == TileId::CrackedWall; };
    const bool fits = isAllSet(m_floor, spot.floor) && isAllSet(m_open, spot.floor) && isWall(spot.cells)
                      && isAllSet(m_bare, spot.cells) && std::ranges::none_of(spot.cells, crumbles)
                      && (place == ScatterPlace::Anywhere || isPlace(place, spot.floor, spot.facing));
    return fits ? std::optional{spot} : std::nullopt;
}

std::optional<KindSpot> KindSpots::findOnDoor(KindSpot spot) const
{
    const auto leadsOn = [&](Side side) {
        const Rect row = rowBeside(spot.cells, side);
        return isAllSet(m_open, row) && !isDoor(row);
    };
    const bool fits = isDoor(spot.cells) && isAllSet(m_bare, spot.cells) && leadsOn(spot.facing)
                      && leadsOn(opposite(spot.facing));
    return fits ? std::optional{spot} : std::nullopt;
}

bool KindSpots::isPlace(ScatterPlace place, Rect floor, Side facing) const
{
    const Rect front = rowBeside(floor, facing);
    const Rect back = rowBeside(floor, opposite(facing));
    if ((place != ScatterPlace::Anywhere && !isWall(back)) || !isAllSet(m_open, front)) {
        return false;
    }
    const Side hand = sideOf(turned(stepTo(facing)));
    const std::array hands{hand, opposite(hand)};
    const auto isWalled = [&](Side side) { return isWall(rowBeside(floor, side)); };
    // The floor must also go on across from the corner, or the bend of a corridor would be one.
    const auto isCorner = [&](Side side) {
        return isWalled(side) && isAllSet(m_open, rowBeside(floor.united(front), opposite(side)));
    };
    switch (place) {
    case ScatterPlace::Corner: return std::ranges::any_of(hands, isCorner);
    case ScatterPlace::Door:
        return std::ranges::any_of(hands, [&](Side side) { return isDoor(rowBeside(back, side)); });
    case ScatterPlace::DeadEnd: return std::ranges::all_of(hands, isWalled);
    case ScatterPlace::Anywhere:
    case ScatterPlace::Wall: break;
    }
    return true;
}

/// Any walk across the cells can go round them instead, if all the open cells at their sides are joined
/// within the ring of cells that surrounds them. A way round by a door might be locked, and one over a tile
/// that hurts is no fair exchange, so neither counts.
bool KindSpots::canBeBlocked(Rect cells) const
{
    if (std::ranges::any_of(cells, [this](Point cell) { return m_approaches[cell]; })) {
        return false;
    }
    std::vector<Point> sides;
    for (const Side side : allSides) {
        std::ranges::copy_if(rowBeside(cells, side), std::back_inserter(sides),
                             [this](Point cell) { return m_open.valueOr(cell, false); });
    }
    if (sides.empty()) {
        return false;
    }
    const Rect ring = cells.grown(1);
    Mask reached{ring.size()};
    flood(ring, sides.front(), [&](Point cell) {
        const Tile& tile = tileAt(cell);
        return !cells.contains(cell) && m_open.valueOr(cell, false) && !tile.opaque && tile.stepDamage == 0
               && !std::exchange(reached[cell - ring.corner()], true);
    });
    return std::ranges::all_of(sides, [&](Point cell) { return reached[cell - ring.corner()]; });
}

/// Whether each cell that a partly solid thing leaves free can be walked to from beside it.
bool KindSpots::leavesNoPocket(const Entity& solid) const
{
    if (solid.kind->solidRows.empty()) {
        return true;
    }
    const Rect cells = solid.footprint();
    Mask reached{cells.size()};
    const auto claim = [&](Point cell) {
        return !solid.blocks(cell) && !std::exchange(reached[cell - cells.corner()], true);
    };
    for (const Side side : allSides) {
        for (const Point beside : rowBeside(cells, side)) {
            if (m_open.valueOr(beside, false)) {
                flood(cells, beside - stepTo(side), claim);
            }
        }
    }
    return std::ranges::all_of(
        cells, [&](Point cell) { return solid.blocks(cell) || reached[cell - cells.corner()]; });
}

const Tile& KindSpots::tileAt(Point cell) const
{
    return m_level.tileSet[m_level.map.tiles.valueOr(cell, TileId::Void)];
}

bool KindSpots::isWall(Rect cells) const
{
    return std::ranges::all_of(cells, [this](Point cell) {
        const TileId id = m_level.map.tiles.valueOr(cell, TileId::Void);
        return id != TileId::Void && m_level.tileSet[id].opaque && !m_level.tileSet[id].walkable;
    });
}

bool KindSpots::isDoor(Rect cells) const
{
    return std::ranges::all_of(cells, [this](Point cell) {
        return tileAt(cell).opaque && tileAt(cell).walkable && !m_secretDoors.contains(cell);
    });
}

} // namespace mattock
