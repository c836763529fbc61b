#include "model/map/solids.h"

#include "model/grid/flood.h"
#include "model/map/passage_walks.h"
#include "model/map/reachable.h"

#include <algorithm>
#include <set>

namespace mattock {

bool hasSolids(const Map& map)
{
    return std::ranges::any_of(map.entities, [](const Entity& entity) { return entity.kind->isSolid; });
}

Mask withoutCertainSolids(Mask cells, const std::vector<Entity>& entities)
{
    for (const Entity& entity : entities) {
        if (entity.odds.isCertain()) {
            clearBlockedCells(cells, entity);
        }
    }
    return cells;
}

void sealBehindSolids(Level& level)
{
    const std::optional<Point> start = hasSolids(level.map) ? level.start() : std::nullopt;
    if (!start) {
        return;
    }
    const Mask walkable = level.walkable();
    const Mask passable = withoutSolids(walkable, level.map.entities);
    const Mask sealed = sealedOnPurpose(level.map, level.rooms, walkable);
    const StairRegions regions{passable, level.map.entities};
    const int home = regions.at(*start);
    if (home == Regions::none) {
        return;
    }
    const auto isUnderSolid = [&](Point cell) {
        return walkable.valueOr(cell, false) && !passable.valueOr(cell, false);
    };
    std::vector<Flag> isDone(regions.count());
    isDone[home] = true;
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : isDone[region] ? Rect{} : strip.cells()) {
            if (!sealed[cell]
                && std::ranges::any_of(fourSteps, [&](Point step) { return isUnderSolid(cell + step); })) {
                level.map.entities.push_back({.kind = kinds::sealed, .at = cell});
                isDone[region] = true;
                break;
            }
        }
    });
}

void moveInsidesOffSolids(Level& level)
{
    if (!hasSolids(level.map)) {
        return;
    }
    const Mask passable = level.passable();
    for (RoomIndex index = 0; Room & room : level.rooms) {
        if (const std::optional<Point> inside = room.inside; inside && !passable[*inside]) {
            std::set<Point> met;
            const std::vector<Point> cells = flood(room.bounds, *inside, [&](Point cell) {
                return level.isOpen(cell) && level.owners[cell] == index && met.insert(cell).second;
            });
            const auto free =
                std::ranges::find_if(cells, [&passable](Point cell) -> bool { return passable[cell]; });
            room.inside = free != cells.end() ? *free : *inside;
        }
        ++index;
    }
}

void clearBlockedCells(Mask& cells, const Entity& entity, Point corner)
{
    for (const Point cell :
         entity.kind->isSolid ? entity.footprint().intersected(cells.bounds().moved(corner)) : Rect{}) {
        cells[cell - corner] = cells[cell - corner] && !entity.blocks(cell);
    }
}

Orientation usualTurnOf(const Entity& entity, Size kindSize)
{
    // Quarter turns come before mirror images.
    constexpr std::array<Orientation, Orientation::count> turns{{{0}, {6}, {3}, {5}, {1}, {2}, {4}, {7}}};
    return std::ranges::min(turns, {}, [&](Orientation turn) {
        return std::pair{turn.apply(kindSize) != entity.size,
                         turn.apply(Side::Down) != entity.facing.value_or(Side::Down)};
    });
}

} // namespace mattock
