#pragma once

#include "model/exchange/tiled/tiled_part.h"
#include "model/exchange/writing/map_sheets.h"

namespace mattock {

/// The tileset of a sheet whose pictures lie beside the map.
TiledPart& addTileset(TiledPart& map, const Sheet& sheet, int firstNumber);

/// A tileset of pictures that no sheet has, and that are drawn for one map.
class DrawnTiles {
public:
    explicit DrawnTiles(int firstNumber) : m_firstNumber{firstNumber} {}

    /// Gives the tile's number. All are squares of one size.
    std::uint32_t add(QImage picture);
    /// Adds it to `map`, unless it is empty, and gives the first number that is left for the next.
    int addTo(TiledPart& map, const std::string& name, WrittenMap& written) const;

private:
    int m_firstNumber;
    std::vector<QImage> m_pictures;
};

/// A variant's sprite.
QImage dyedSprite(const QImage& sprite, Color tint);
/// All that lies in a cell, on `background`. It is opaque.
QImage flattenedCell(MapSheets& sheets, std::span<const DrawnSprite> stack, Color background);

} // namespace mattock
