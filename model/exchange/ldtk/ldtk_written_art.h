#pragma once

#include "model/art/level_art.h"
#include "model/exchange/ldtk/ldtk_written_tilesets.h"

namespace mattock {

/// What one layer of a map shows from one tileset, since a layer of LDtk's has no more.
struct LdtkWrittenArt {
    std::string name;
    /// Its `artProperties`.
    FieldValues marks;
    LayerStyle style;
    ShownLayer::Source source = ShownLayer::Source::Derived;
    /// In drawing order. A cell may have several.
    std::vector<std::pair<Point, Sprite>> tiles;
};

/// Bottom first.
std::vector<LdtkWrittenArt> ldtkWrittenArtOf(const MapExport& job, LdtkWrittenTilesets& tilesets);

} // namespace mattock
