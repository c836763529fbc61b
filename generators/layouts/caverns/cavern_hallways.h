#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Equal slots in rows and columns, with a buffer one cell wide between them.
struct CavernGrid {
    Size slots;
    Size slotSize;

    Size mapSize() const
    {
        return {(slots.width * (slotSize.width + 1)) - 1, (slots.height * (slotSize.height + 1)) - 1};
    }
    Point slotAt(int index) const { return {index % slots.width, index / slots.width}; }
    int indexAt(Point slot) const { return (slot.y * slots.width) + slot.x; }
    Rect areaOf(Point slot) const
    {
        return Rect::at({slot.x * (slotSize.width + 1), slot.y * (slotSize.height + 1)}, slotSize);
    }
    bool isBuffer(Point cell) const
    {
        return cell.x % (slotSize.width + 1) == slotSize.width
               || cell.y % (slotSize.height + 1) == slotSize.height;
    }

    /// The sides of a slot that face another slot.
    Sides innerSides(Point slot) const
    {
        Sides sides;
        for (const Side side : allSides) {
            if (Rect::at({}, slots).contains(slot + stepTo(side))) {
                sides.add(side);
            }
        }
        return sides;
    }
};

/// Joins the placed caverns, one for each slot in reading order. Throws `Misplaced` if one stays cut off.
///
/// Hallways run only straight out from entry points and along the buffers, so they never cut into a cavern.
/// First each two neighbours are joined: their facing entry points of one name are dug out to the buffer, and
/// the buffer is dug from the first to the last. `Connections` keeps track of the groups that this makes.
/// While a cavern is outside the start's group, a breadth-first search through the buffers, from one of its
/// entry points, finds the nearest that it may meet in another group, and that way is dug. The search keeps
/// clear of hallways of other names, since touching one would join entry points that must not meet.
void digHallways(Draft& draft, const CavernGrid& grid, const std::vector<Pose>& caverns);

} // namespace mattock
