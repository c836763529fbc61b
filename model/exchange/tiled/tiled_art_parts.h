#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/tiled/tiled_part.h"
#include "model/exchange/writing/map_sheets.h"

#include <tuple>

namespace mattock {

/// One cell of a door, with the numbers of its tiles.
struct TiledDoor {
    Point at;
    std::uint32_t shut = 0;
    std::uint32_t open = 0;
};

/// The art of a map that is written for Tiled: its tilesets, and the numbers by which the rest names their
/// tiles.
class TiledArtParts {
public:
    /// Adds the tilesets to `root`, from `firstNumber` on.
    TiledArtParts(const MapExport& job, std::vector<ShownLayer>& layers,
                  const std::vector<MapObject>& objects, int firstNumber, TiledPart& root,
                  WrittenMap& written);

    /// With the flags that flip them. `cells` are those of one of the layers.
    Grid<std::uint32_t> numbersOf(const Grid<Sprite>& cells) const;
    /// The numbers of an object's frames; empty if it has no sprite.
    std::span<const std::uint32_t> framesOf(const MapObject& object) const;

    /// Adds a tileset for the doors at `cells` of `seen`. The art layers show them shut, for games that read
    /// nothing else, so each of these tiles is the whole cell, and hides what lies beneath.
    std::vector<TiledDoor> drawDoors(const Map& seen, const std::vector<Point>& cells);

private:
    struct Numbering {
        int first = 0;
        int columns = 0;
    };
    /// What objects that look alike share: their frames in a theme, whether they are giants, and their tint.
    using Look = std::tuple<const Sprite*, bool, QRgb>;

    static Look lookOf(const MapObject& object);
    std::uint32_t numberOf(Sprite sprite) const;
    void useSprites(ShownLayer& layer);
    Sprite usedInCell(Sprite sprite);
    Sprite usedByObject(Sprite sprite);
    void drawEntities(const std::vector<MapObject>& objects, bool (*isWanted)(const MapObject&),
                      const std::string& name, int side);

    const MapExport& m_job;
    TiledPart& m_root;
    WrittenMap& m_written;
    MapSheets m_sheets;
    /// By the places of the sheets.
    std::vector<Numbering> m_numberings;
    std::map<Look, std::vector<std::uint32_t>> m_frames;
    int m_nextNumber;
};

} // namespace mattock
