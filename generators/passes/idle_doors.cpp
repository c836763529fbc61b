#include "generators/passes/passes.h"
#include "model/map/checks/generated_check.h"

#include <set>

namespace mattock {

void removeIdleDoors(Draft& draft)
{
    const Level& level = draft.level;
    std::set<Point> barred;
    for (const Entity& entity : level.map.entities) {
        if (entity.kind->footing == Footing::Door) {
            barred.insert(entity.footprint().begin(), entity.footprint().end());
        }
    }
    bool removedAny = false;
    const auto tidy = [&](Point cell) {
        if (draft.tile(cell) != TileId::Door || barred.contains(cell)) {
            return;
        }
        if (opensOnWall(level, cell) || (!draft.isPainted(cell) && hasDoorBehind(level, cell))) {
            draft.tile(cell) = TileId::Floor;
            removedAny = true;
        }
    };
    std::ranges::for_each(draft.ways, tidy);
    for (const Link& link : level.links) {
        std::ranges::for_each(link.cells, tidy);
    }
    if (removedAny) {
        draft.step(draft.bounds(), "Take out doors that lead nowhere or stand back to back");
    }
}

} // namespace mattock
