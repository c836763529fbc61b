#pragma once

#include "model/level/map.h"

namespace mattock {

struct CellChange {
    Point at;
    TileId before;
    TileId after;
};

/// Changes some cells and entities of a piece.
struct PaintEdit {
    std::string piece;
    std::vector<CellChange> cells;
    std::vector<Entity> removed;
    std::vector<Entity> added;

    bool empty() const { return cells.empty() && removed.empty() && added.empty(); }
    Rect area() const;
    void applyTo(Map& map) const;
    /// Becomes the edit that undoes this one.
    void invert();
};

} // namespace mattock
