#include "generators/shaping/masonry.h"

#include "model/map/tile_effects.h"

namespace mattock {

bool isRockAt(const Draft& draft, Point cell)
{
    const Tile& tile = draft.level.tileSet[draft.level.map.tiles.valueOr(cell, TileId::Void)];
    return !tile.walkable && tile.opaque;
}

Mask safeFloorOf(const Draft& draft)
{
    const Level& level = draft.level;
    Mask safe = level.passable();
    if (anyHurts(level.tileSet)) {
        subtract(safe, maskWhere(level.map.tiles, [&level](TileId id) { return hurts(level.tileSet[id]); }));
    }
    for (const Entity& entity : level.map.entities) {
        safe.fill(standsOnDoor(entity.kind) ? entity.footprint() : Rect{}, false);
    }
    return safe;
}

bool hasWayRound(const Mask& open, Point cell)
{
    // Going clockwise, each stretch of open cells ends at one side.
    int stretches = 0;
    for (const Point step : fourSteps) {
        const Point next = cell + turned(step);
        const bool goesOn = open.valueOr(next + step, false) && open.valueOr(next, false);
        stretches += open.valueOr(cell + step, false) && !goesOn ? 1 : 0;
    }
    return stretches <= 1;
}

bool reshapeCell(Draft& draft, Ground& ground, Point cell, TileId tile)
{
    const bool wasOpen = draft.isOpen(cell);
    if (!ground.set(cell, tile)) {
        return false;
    }
    if (!wasOpen && draft.isOpen(cell) && draft.hasWays) {
        draft.ways.push_back(cell);
    }
    return true;
}

Masonry::Masonry(Draft& draft) : m_draft{draft}, m_ground{draft}, m_floor{safeFloorOf(draft)}
{
    subtract(m_floor, maskWhere(draft.level.map.tiles, [](TileId tile) { return tile == TileId::Door; }));
}

int Masonry::floorSides(Point cell) const
{
    int sides = 0;
    for (const Point step : fourSteps) {
        sides += isFloor(cell + step) ? 1 : 0;
    }
    return sides;
}

bool Masonry::canDig(Point cell) const
{
    const auto leadsToDoor = [&](Point step) {
        return m_draft.level.map.tiles.valueOr(cell + step, TileId::Void) == TileId::Door;
    };
    return m_ground.canChange(cell) && isRockAt(m_draft, cell)
           && std::ranges::none_of(fourSteps, leadsToDoor);
}

void Masonry::dig(Point cell)
{
    std::optional<TileId> shared;
    for (const Point step : fourSteps) {
        if (isFloor(cell + step)) {
            const TileId beside = m_draft.tile(cell + step);
            shared = shared.value_or(beside) == beside ? beside : TileId::Floor;
        }
    }
    lay(cell, shared.value_or(TileId::Floor));
}

bool Masonry::canFill(Point cell) const
{
    // The way to a door, or past something that hurts or is solid, is not known here.
    const auto isPlain = [&](Point step) { return isFloor(cell + step) || !m_draft.isOpen(cell + step); };
    return isFloor(cell) && m_ground.canChange(cell) && std::ranges::all_of(fourSteps, isPlain)
           && hasWayRound(m_floor, cell);
}

void Masonry::lay(Point cell, TileId tile)
{
    if (reshapeCell(m_draft, m_ground, cell, tile)) {
        const Tile& laid = m_draft.level.tileSet[tile];
        m_floor[cell] = laid.walkable && !hurts(laid) && tile != TileId::Door;
    }
}

} // namespace mattock
