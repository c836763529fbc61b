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

/// Joins the placed caverns, one for each slot in reading order, along the buffers. Facing entry points are
/// joined first; a cavern that is still cut off then follows the buffers to the nearest way in.
void digHallways(Draft& draft, const CavernGrid& grid, const std::vector<Pose>& caverns);

} // namespace mattock
