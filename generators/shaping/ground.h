#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// The cells of a draft that the running pass may change. That is its scope, less the map's border, what is
/// painted, what things stand on, the ways that a layout has linked, and enough rock to leave no way round
/// a lock, gate, secret door or one-way passage.
class Ground {
public:
    explicit Ground(Draft& draft);

    const Mask& changeable() const { return m_changeable; }
    /// False off the map.
    bool canChange(Point cell) const { return m_changeable.valueOr(cell, false); }
    /// The smallest block that holds the scope.
    Rect bounds() const { return m_bounds; }

    /// Lays the tile if the cell can change, and says whether it can.
    bool set(Point cell, TileId tile);

    /// `changeable`, and the walls of pieces that a tunnel can pierce and spoil nothing.
    Mask withPaintedWalls() const;

private:
    Draft& m_draft;
    /// What not even a tunnel may touch.
    Mask m_kept;
    Mask m_changeable;
    Rect m_bounds;
};

/// Lays a tile, whatever is there, and walls it off from the void unless it is rock.
void layTile(Draft& draft, Point cell, TileId tile);

/// Takes a dug room's cells from it, so that something else can have them. The finished level will not list
/// it. A piece, or the room of a flow's node, keeps its own.
void releaseRoom(Draft& draft, RoomIndex room);

/// The tile that a parameter names. Throws a `Failure` if there is none, or if it is the void.
TileId tileNamed(const Draft& draft, std::string_view parameter, const std::string& name);

/// The smallest block that holds the cells of `mask`.
Rect boundsOfCells(const Mask& mask);

} // namespace mattock
