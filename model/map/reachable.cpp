#include "model/map/reachable.h"

#include "model/grid/flood.h"
#include "model/map/solids.h"

#include <utility>

namespace mattock {

Mask markedAsSealed(const Map& map, const Mask& floor)
{
    Mask sealed{floor.size()};
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::sealed) {
            flood(map.bounds(), entity.at,
                  [&](Point cell) { return floor[cell] && !std::exchange(sealed[cell], true); });
        }
    }
    return sealed;
}

Mask sealedOnPurpose(const Map& map, const std::vector<Room>& rooms, const Mask& walkable)
{
    Mask sealed = hasSolids(map) ? markedAsSealed(map, withoutSolids(walkable, map.entities))
                                 : markedAsSealed(map, walkable);
    for (const Room& room : rooms) {
        if (room.role == RoomRole::Filler) {
            sealed.fill(room.bounds, true);
        }
    }
    return sealed;
}

bool liesJustBeyond(const BitMask& reached, Point cell)
{
    return !reached[cell] && std::ranges::any_of(fourSteps, [&](Point step) { return reached[cell + step]; });
}

} // namespace mattock
