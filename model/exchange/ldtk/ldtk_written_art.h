#pragma once

#include "model/exchange/ldtk/ldtk_written_tilesets.h"

namespace mattock {

/// What one layer of a map shows from one tileset, since a layer of LDtk's has no more.
struct LdtkWrittenArt {
    std::string name;
    /// Its `artProperties`.
    FieldValues marks;
    LayerStyle style;
    /// In drawing order. A cell may have several.
    std::vector<std::pair<Point, Sprite>> tiles;
};

/// Bottom first.
std::vector<LdtkWrittenArt> ldtkWrittenArtOf(const MapExport& job, LdtkWrittenTilesets& tilesets);

} // namespace mattock
