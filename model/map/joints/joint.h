#pragma once

#include "model/grid/orientation.h"
#include "model/map/entity.h"

namespace mattock {

/// Where a piece can meet another: an opening of a chunk, an entry point of a cavern, or a door, gap or door
/// place in a room's outer wall.
struct Joint {
    /// From its mouth on the outside to its door, which may be set back. They are wall until it is used.
    Rect cells;
    Side side = Side::Up;
    /// Nothing is painted open: it is a stretch of wall in which one door may go.
    bool isDoorPlace = false;
    /// It meets only joints of the same name.
    std::string name;
    JointUse use;

    bool operator==(const Joint&) const = default;

    bool leadsIn() const { return use.way != JointWay::Out; }
    bool leadsOut() const { return use.way != JointWay::In; }

    /// The step along its wall: right or down.
    Point along() const { return stepTo(side).x == 0 ? Point{1, 0} : Point{0, 1}; }
    /// How far along the wall it starts, from the left or the top.
    int offset() const { return along().x != 0 ? cells.x : cells.y; }
    int width() const { return along().x != 0 ? cells.width : cells.height; }
    int depth() const { return along().x != 0 ? cells.height : cells.width; }

    /// The outermost row of cells, which two rooms share where they meet.
    Rect mouth() const { return cells.intersected(cells.moved(stepTo(side) * (depth() - 1))); }
    /// The innermost row.
    Rect door() const { return cells.intersected(cells.moved(stepTo(side) * (1 - depth()))); }
    /// The row of the piece's own floor that it leads to.
    Rect behind() const { return door().moved(stepTo(side) * -1); }
    /// `cells` with the wall on either hand.
    Rect framed() const { return cells.moved(along()).united(cells.moved(along() * -1)); }

    /// The part that starts `from` cells from the left or the top of the map, and is `span` wide.
    Joint part(int from, int span) const
    {
        Joint result = *this;
        result.cells =
            along().x != 0 ? Rect{from, cells.y, span, cells.height} : Rect{cells.x, from, cells.width, span};
        return result;
    }
    Joint narrowedTo(int span) const { return part(offset() + ((width() - span) / 2), span); }
};

} // namespace mattock
