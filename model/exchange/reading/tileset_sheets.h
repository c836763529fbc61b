#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

struct TilesetPicture {
    std::string path;
    /// What the tileset says that it measures.
    Size stated;
    /// The pixels that count; all of them if empty.
    Rect part;
};

/// A tileset as another tool's file describes it.
struct ForeignTileset {
    struct Frame {
        int number = 0;
        int milliseconds = 0;
    };

    std::string name;
    /// Its `size` is that of the map's cells.
    SheetGrid grid;
    /// It has one, or else one for each tile.
    TilesetPicture picture;
    std::map<int, TilesetPicture> collection;
    std::optional<Color> transparent;
    /// By the number of the tile.
    std::map<int, std::vector<Frame>> animations;
    std::optional<SheetName> origin;

    bool hasPictures() const { return !picture.path.empty() || !collection.empty(); }
};

/// Makes sheets of tilesets. It reads each picture once, however many maps use it.
class TilesetSheets {
public:
    /// A PNG keeps its bytes, and any other picture its pixels. Throws a `Failure` that says why there can be
    /// no such sheet.
    FoundSheet sheetFor(const ForeignTileset& tileset, const MapSource& source);

private:
    SheetImage imageFor(const TilesetPicture& picture, const MapSource& source, FoundSheet& found);

    /// By path. One that could not be read is not sound.
    std::map<std::string, SheetImage> m_images;
};

} // namespace mattock
