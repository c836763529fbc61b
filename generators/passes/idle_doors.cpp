#include "generators/passes/passes.h"
#include "model/map/checks/generated_check.h"
#include "model/map/wide_doors.h"

#include <set>

namespace mattock {

namespace {

/// Whether the door has something other than floor at either hand.
bool isFramed(const Level& level, Point cell)
{
    const Rect door = doorAt(level.map.tiles, cell, level.tileSet);
    const Point sideways = turned(wayThrough(level.map.tiles, cell, level.tileSet));
    return std::ranges::none_of(door.moved(sideways).united(door.moved(sideways * -1)),
                                [&](Point beside) { return !door.contains(beside) && level.isOpen(beside); });
}

} // namespace

void removeIdleDoors(Draft& draft)
{
    const Level& level = draft.level;
    std::set<Point> barred;
    for (const Entity& entity : level.map.entities) {
        if (entity.kind->footing == Footing::Door) {
            barred.insert(entity.footprint().begin(), entity.footprint().end());
        }
    }
    int removed = 0;
    const auto tidy = [&](Point cell) {
        if (draft.tile(cell) != TileId::Door || barred.contains(cell)) {
            return;
        }
        if (opensOnWall(level, cell)
            || (!draft.isPainted(cell)
                && (hasDoorBehind(level, cell) || (draft.isReshaped && !isFramed(level, cell))))) {
            draft.tile(cell) = TileId::Floor;
            ++removed;
        }
    };
    std::ranges::for_each(draft.ways, tidy);
    for (const Link& link : level.links) {
        std::ranges::for_each(link.cells, tidy);
    }
    for (bool isTidying = draft.isReshaped; isTidying;) {
        // Taking out one cell of a wide door can leave the next with no frame.
        const int before = removed;
        for (const Point cell : draft.bounds()) {
            if (draft.tile(cell) == TileId::Door && !draft.isPainted(cell)) {
                tidy(cell);
            }
        }
        isTidying = removed > before;
    }
    if (removed > 0) {
        draft.step(draft.bounds(), "Take out doors that lead nowhere or stand back to back");
    }
}

} // namespace mattock
