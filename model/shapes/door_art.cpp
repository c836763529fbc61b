#include "model/shapes/door_art.h"

#include "model/collections.h"

namespace mattock {

std::vector<Point> doorCellsOf(const Map& map)
{
    std::vector<Point> cells;
    std::ranges::copy_if(map.bounds(), std::back_inserter(cells),
                         [&map](Point cell) { return map.tiles[cell] == TileId::Door; });
    return cells;
}

DoorArt DoorPainter::at(Point cell) const
{
    const CellStacks shut{m_art, m_map, Rect::at(cell)};
    const CellStacks open{m_art, m_map, Rect::at(cell), &m_allOpen};
    DoorArt door;
    std::ranges::copy(shut.underEntities(cell), std::back_inserter(door.shut));
    std::ranges::copy(open.underEntities(cell), std::back_inserter(door.open));
    if (door.shut.empty()) {
        return door;
    }
    door.layer = countOf(door.shut) - 1;
    door.shutSprite = door.openSprite = door.shut.back();
    for (int layer = 0; layer < shut.derivedCount(cell); ++layer) {
        const DrawnSprite opened = layer < open.derivedCount(cell) ? door.open[layer] : DrawnSprite{};
        if (opened != door.shut[layer]) {
            door.layer = layer;
            door.shutSprite = door.shut[layer];
            door.openSprite = opened;
        }
    }
    return door;
}

} // namespace mattock
