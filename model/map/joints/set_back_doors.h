#pragma once

#include "model/map/joints/joint.h"
#include "model/map/map.h"

namespace mattock {

/// A room's cells, with what is asked of them in looking for its joints. Off the map is outside.
struct RoomCells {
    Grid<TileId> tiles;
    Mask walkable;
    Mask outside;

    bool isOpen(Point cell) const { return walkable.valueOr(cell, false); }
    bool isDoor(Point cell) const { return tiles.valueOr(cell, TileId::Void) == TileId::Door; }
    bool isOutside(Point cell) const { return outside.valueOr(cell, true); }
    bool isSolid(Point cell) const
    {
        return !isOpen(cell) && tiles.valueOr(cell, TileId::Void) != TileId::Void;
    }
};

/// The doors that lie in a thick wall, each with the straight passage of wall, floor or void from it to the
/// outside. Floor on which `painted` has an entity is part of the room, and no such passage.
std::vector<Joint> setBackDoors(const RoomCells& room, const Map& painted);

} // namespace mattock
