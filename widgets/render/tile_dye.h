#pragma once

#include "model/art/theme.h"
#include "model/map/tile_set.h"

#include <QRgb>

#include <optional>
#include <span>

namespace mattock {

/// Sets a designer's tile that the theme has no art for apart from the tile whose art it borrows.
struct TileDye {
    QRgb color = 0;
    /// What is dark in the art comes out bright, as the cracks in lava do.
    bool glows = false;
    /// Bit N is set where another tile lies at `fourSteps[N]`.
    unsigned rims = 0;

    auto operator<=>(const TileDye&) const = default;

    /// Nothing for a tile that needs none.
    static std::optional<TileDye> of(TileId id, const TileSet& tiles, const Theme& theme);

    /// The same, with the rims that it has at a cell.
    TileDye at(Point cell, const Grid<TileId>& cells) const;
    /// Recolours a square of pixels, and keeps some of their shading.
    void apply(std::span<QRgb> pixels, int side) const;
};

} // namespace mattock
