#pragma once

#include "generators/shaping/ground.h"

namespace mattock {

/// Whether the cell can be neither walked nor seen through, as is so off the map. A pit is no rock.
bool isRockAt(const Draft& draft, Point cell);

/// The floor that can be walked with no harm and no key.
Mask safeFloorOf(const Draft& draft);

/// Whether the `open` cells beside `cell` reach one another round it, so that no way depends on it.
bool hasWayRound(const Mask& open, Point cell);

/// `Ground::set`, which also notes rock that is opened as a way, so that the rooms it joins will be linked.
bool reshapeCell(Draft& draft, Ground& ground, Point cell, TileId tile);

/// Moves the edge between rock and floor a cell at a time. It leaves doors their frames, and pits and what
/// hurts as they are.
class Masonry {
public:
    explicit Masonry(Draft& draft);

    /// The part of the map in which there is work.
    Rect bounds() const { return m_ground.bounds(); }
    /// Safe floor of any tile but a door.
    const Mask& floor() const { return m_floor; }
    bool isFloor(Point cell) const { return m_floor.valueOr(cell, false); }
    /// At how many of its four sides the cell has floor.
    int floorSides(Point cell) const;

    bool canDig(Point cell) const;
    /// The cell becomes like the floor beside it.
    void dig(Point cell);
    /// Never where that would cut floor off.
    bool canFill(Point cell) const;
    void lay(Point cell, TileId tile);

private:
    Draft& m_draft;
    Ground m_ground;
    Mask m_floor;
};

} // namespace mattock
