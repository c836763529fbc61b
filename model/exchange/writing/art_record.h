#pragma once

#include "model/art/level_art.h"

#include <array>

namespace mattock {

/// For each source of layers, a sum that changes with what they show. The order of tiles does not count,
/// since an editor may save them in another.
struct ArtDigests {
    std::array<std::uint64_t, 3> sums{};

    bool operator==(const ArtDigests&) const = default;

    std::uint64_t of(ShownLayer::Source source) const { return sums.at(static_cast<std::size_t>(source)); }
    /// `number` is the format's own for a tile, and never 0.
    void add(ShownLayer::Source source, Point cell, std::uint32_t number);
    /// Those of a layer, where 0 is no tile.
    void add(ShownLayer::Source source, const Grid<std::uint32_t>& numbers, Point corner = {});
    /// Designers hide the derived layers just to see the meaning, so that does not count.
    void add(ShownLayer::Source source, const LayerStyle& style);
    /// Makes the order of layers count, and which of them a tile is in.
    void endLayer(ShownLayer::Source source);
};

/// How a map stood when it was written. With that, retouching can be told from art that is only out of date
/// because the meaning or the theme has been changed since.
struct ArtRecord {
    ArtDigests digests;
    Grid<TileId> tiles;
    Grid<FloorStyle> floors;
};

/// What `artProperties::record` holds.
std::string writeArtRecord(const ArtDigests& digests, const Map& map);

} // namespace mattock
