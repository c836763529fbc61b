#pragma once

#include "model/map/map.h"

namespace mattock {

struct CellChange {
    Point at;
    TileId before;
    TileId after;
};

/// Nothing stands for a cell that is certain. Its tile changes by a `CellChange` of its own.
struct ChanceChange {
    Point at;
    std::optional<Chance> before;
    std::optional<Chance> after;
};

struct SpriteChange {
    /// Among the piece's art layers.
    int layer = 0;
    Point at;
    Sprite before;
    Sprite after;
};

/// Changes some cells, entities, regions and painted sprites of a piece.
struct PaintEdit {
    std::string piece;
    std::vector<CellChange> cells;
    std::vector<Entity> removed;
    std::vector<Entity> added;
    /// In reading order.
    std::vector<ChanceChange> chances;
    /// The whole list, or both empty where it stays as it is.
    std::vector<NamedRegion> regionsBefore;
    std::vector<NamedRegion> regionsAfter;
    std::vector<SpriteChange> sprites;
    /// The same for the sheets that the piece's sprites count.
    std::vector<SheetName> sheetsBefore;
    std::vector<SheetName> sheetsAfter;

    /// How many things it changes.
    std::size_t size() const;
    bool empty() const { return size() == 0; }
    /// Holds every cell that looks different afterwards.
    Rect area() const;
    void applyTo(Map& map) const;
    /// Becomes the edit that undoes this one.
    void invert();
};

} // namespace mattock
