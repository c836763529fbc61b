#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/tiled/tiled_part.h"
#include "model/exchange/writing/map_sheets.h"

namespace mattock {

/// The tileset of a sheet whose pictures lie beside the map.
TiledPart& addTileset(TiledPart& map, const Sheet& sheet, int firstNumber);

/// The art of a map that is written for Tiled: its tilesets, and the numbers by which the rest names their
/// tiles.
class TiledArtParts {
public:
    /// Adds the tilesets to `root`, from `firstNumber` on, and gives `objects` their tile numbers.
    TiledArtParts(const MapExport& job, std::vector<ShownLayer>& layers, std::vector<MapObject>& objects,
                  int firstNumber, TiledPart& root, WrittenMap& written);

    /// With the flags that flip them. `cells` are those of one of the layers.
    Grid<std::uint32_t> numbersOf(const Grid<Sprite>& cells) const;

private:
    struct Numbering {
        int first = 0;
        int columns = 0;
    };

    std::uint32_t numberOf(Sprite sprite) const;
    void useSprites(ShownLayer& layer);
    Sprite usedInCell(Sprite sprite);
    void addGiants(std::vector<MapObject>& objects, int firstNumber, TiledPart& root, WrittenMap& written);

    MapSheets m_sheets;
    /// By the places of the sheets.
    std::vector<Numbering> m_numberings;
};

} // namespace mattock
