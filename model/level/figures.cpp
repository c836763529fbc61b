#include "model/level/figures.h"

#include "model/collections.h"
#include "model/grid/flood.h"

namespace mattock {

Figures measure(const Level& level)
{
    const Mask walkable = level.walkable();
    Figures figures{.rooms = countOf(level.rooms),
                    .monsters = level.map.count(EntityKind::Monster),
                    .items = level.map.count(EntityKind::Item),
                    .lights = level.map.count(EntityKind::Light),
                    .locks = level.map.count(EntityKind::Lock)};
    int links = 0;
    int squares = 0;
    for (const Point cell : walkable.bounds()) {
        if (!walkable[cell]) {
            continue;
        }
        const auto open = [&](int dx, int dy) {
            return walkable.valueOr(cell + Point{dx, dy}, false) ? 1 : 0;
        };
        ++figures.floorCells;
        links += open(1, 0) + open(0, 1);
        squares += open(1, 0) * open(0, 1) * open(1, 1);
        figures.deadEnds += open(1, 0) + open(0, 1) + open(-1, 0) + open(0, -1) == 1 ? 1 : 0;
    }
    // Euler's formula counts the cycles; those round a 2×2 block of floor enclose nothing.
    figures.loops = links - figures.floorCells + countOf(findRegions(walkable).sizes) - squares;

    const auto start = level.start();
    const auto exit = level.exit();
    if (start && exit) {
        if (const int steps = stepsFrom(walkable, *start)[*exit]; steps != unreachable) {
            figures.pathLength = steps;
        }
    }
    return figures;
}

} // namespace mattock
