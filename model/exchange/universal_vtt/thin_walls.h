#pragma once

#include "model/grid/grid.h"
#include "model/map/tile_set.h"

#include <QLineF>

namespace mattock {

/// Walls and doors that are lines between cells, as on a tabletop, and their way to cells of their own.
///
/// A line parts two neighbouring cells if it passes between their middles, whatever its angle. The cells that
/// no line parts make up areas, each of which is judged to be ground or rock. A wall with rock behind it
/// needs nothing more. For one with ground on both sides, and for every door, a whole column or row is put
/// in.
class ThinWalls {
public:
    /// `TileId::Void` where nothing stands between two cells.
    using Edge = TileId;

    struct Built {
        Grid<TileId> tiles;
        /// Where each of the old columns and rows has gone.
        std::vector<int> columns;
        std::vector<int> rows;
    };

    explicit ThinWalls(Size size);

    /// Returns whether it parts any cells.
    bool drawWall(QLineF line) { return draw(line, TileId::Wall); }
    /// It replaces wall, and is at least one cell wide.
    void drawPortal(QLineF line, TileId tile);
    /// Says that something stands there, so that its area is ground.
    void markGround(Point cell) { m_marked.fill(Rect::at(cell), true); }
    void fillCell(Point cell) { m_solid[cell] = true; }

    /// Whether two walls lie on each other, as where rooms share one.
    bool hasSharedWall() const { return m_hasSharedWall; }
    /// For walls that are the outlines of rock: floor is what an odd number of them lie round.
    Grid<TileId> insideOutlines() const;
    /// Throws a `Failure` if the map grows too large.
    Built build(const std::string& file) const;

private:
    struct Area {
        bool isOutside = false;
        bool isMarked = false;
        bool liesOnBorder = false;
    };

    bool draw(QLineF line, Edge edge);
    Edge edgeAt(Point cell, Point step) const;
    Area floodArea(Point first, int number, Grid<int>& areaOf) const;
    Mask findGround() const;
    /// Odd places are cells and even ones the lines between them: the cell at 3 has the place 7.
    std::vector<int> placesAlong(Point step, const Mask& ground) const;
    TileId tileAt(Point place, const Mask& ground) const;

    /// What stands to the left of each cell, and above it, with one more column and row for the far border.
    Grid<Edge> m_left;
    Grid<Edge> m_above;
    Mask m_marked;
    Mask m_solid;
    bool m_hasSharedWall = false;
};

} // namespace mattock
