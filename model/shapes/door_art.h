#pragma once

#include "model/art/cell_stacks.h"

namespace mattock {

/// How one cell of a door looks, shut and open.
struct DoorArt {
    /// What lies under the entities, bottom first.
    std::vector<DrawnSprite> shut;
    std::vector<DrawnSprite> open;
    /// The place of the door's own sprite in `shut`: the highest derived one that changes as it opens, or
    /// else the highest of all. It is 0 for a cell with no art.
    int layer = 0;
    /// Either has `noSprite` if nothing shows.
    DrawnSprite shutSprite;
    DrawnSprite openSprite;
};

/// The door cells of a map, in reading order. Give a `Concealment`'s cells to leave out the secret ones.
std::vector<Point> doorCellsOf(const Map& map);

/// Works out the art of any number of doors. What it is given must outlive it.
class DoorPainter {
public:
    DoorPainter(const LevelArt& art, const Map& map) : m_art{art}, m_map{map}, m_allOpen{map.size()} {}

    DoorArt at(Point cell) const;

private:
    const LevelArt& m_art;
    const Map& m_map;
    Mask m_allOpen;
};

} // namespace mattock
