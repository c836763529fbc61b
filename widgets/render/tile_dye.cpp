#include "widgets/render/tile_dye.h"

#include <algorithm>

namespace mattock {

std::optional<TileDye> TileDye::of(TileId id, const TileSet& tiles, const Theme& theme)
{
    const Tile& tile = tiles[id];
    // A level that is read without its project has no colours, which leaves them black.
    if (id <= TileId::Forest || theme.tiles.contains(tile.name) || tile.color == Color{}) {
        return std::nullopt;
    }
    return TileDye{qRgb(tile.color.red, tile.color.green, tile.color.blue), shines(tile.glow)};
}

TileDye TileDye::at(Point cell, const Grid<TileId>& cells) const
{
    TileDye placed = *this;
    for (unsigned way = 0; way < fourSteps.size(); ++way) {
        placed.rims |= (cells.valueOr(cell + fourSteps.at(way), cells[cell]) != cells[cell] ? 1U : 0U) << way;
    }
    return placed;
}

void TileDye::apply(std::span<QRgb> pixels, int side) const
{
    int total = 0;
    for (const QRgb pixel : pixels) {
        total += qGray(pixel);
    }
    const int mean = std::max(1, total / countOf(pixels));
    // A rim is one pixel of the full size, and would be too much of a small cell.
    const unsigned shown = side >= usualSpriteSize / 2 ? rims : 0;
    for (const Point at : Rect{0, 0, side, side}) {
        QRgb& pixel = pixels[(at.y * side) + at.x];
        const int relief = std::clamp(100 * (qGray(pixel) - mean) / mean, -40, 20);
        const unsigned edges = (at.y == 0 ? 1U : 0U) | (at.x == side - 1 ? 2U : 0U)
                               | (at.y == side - 1 ? 4U : 0U) | (at.x == 0 ? 8U : 0U);
        const int usual = glows ? 72 - (3 * relief / 2) : 75 + (relief / 2);
        const int percent = (edges & shown) != 0 ? 45 : usual;
        const auto shaded = [percent](int channel) { return std::min(255, channel * percent / 100); };
        pixel = qRgb(shaded(qRed(color)), shaded(qGreen(color)), shaded(qBlue(color)));
    }
}

} // namespace mattock
