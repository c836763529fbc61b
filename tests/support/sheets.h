#pragma once

#include "model/art/autotiler.h"
#include "model/art/wall_block.h"
#include "model/collections.h"
#include "model/sheets/theme_building.h"

#include <QBuffer>
#include <QPainter>

/// Sheets as a designer might draw them: one wall with a bright rim, laid out as each kind of set.
namespace mattock::test {

inline constexpr QRgb sheetGround = 0xffd0c090;
inline constexpr QRgb sheetRim = 0xffc04040;
inline constexpr QRgb sheetRock = 0xff302040;

/// `isWall` is asked about the cells beside the pixel's own quarter.
template <class IsWall>
QRgb wallPixel(Point pixel, IsWall isWall)
{
    const auto towardsEdge = [](int at) { return (at >= 13 ? 1 : 0) - (at < 3 ? 1 : 0); };
    const Point step{towardsEdge(pixel.x), towardsEdge(pixel.y)};
    return isWall(Point{step.x, 0}) && isWall(Point{0, step.y}) && isWall(step) ? sheetRock : sheetRim;
}

inline QImage wallSprite(unsigned mask)
{
    QImage sprite = blankSprite(usualSpriteSize);
    const auto isWall = [mask](Point step) { return step == Point{} || joinsTowards(mask, step); };
    for (const Point pixel : Rect{0, 0, usualSpriteSize, usualSpriteSize}) {
        sprite.setPixel(pixel.x, pixel.y, wallPixel(pixel, isWall));
    }
    return sprite;
}

inline QImage cornerSprite(unsigned corners)
{
    const auto isWall = [corners](Point cell) {
        constexpr std::array<Point, 4> cells{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
        return ((corners >> (std::ranges::find(cells, cell) - cells.begin())) & 1U) != 0;
    };
    QImage sprite = blankSprite(usualSpriteSize);
    for (const Point pixel : Rect{0, 0, usualSpriteSize, usualSpriteSize}) {
        const Point cell{pixel.x / 8, pixel.y / 8};
        const Point inCell{(pixel.x + 8) % usualSpriteSize, (pixel.y + 8) % usualSpriteSize};
        sprite.setPixel(pixel.x, pixel.y,
                        isWall(cell) ? wallPixel(inCell, [&](Point step) { return isWall(cell + step); })
                                     : sheetGround);
    }
    return sprite;
}

inline QImage flatSprite(QRgb color)
{
    QImage sprite = blankSprite(usualSpriteSize);
    sprite.fill(color);
    return sprite;
}

inline std::string pngOf(const std::vector<QImage>& sprites, int columns, SheetGrid grid = {})
{
    const Rect last = grid.pixelsOf({columns - 1, (static_cast<int>(sprites.size()) - 1) / columns});
    QImage sheet{last.right() + grid.margin, last.bottom() + grid.margin, QImage::Format_ARGB32};
    sheet.fill(Qt::transparent);
    QPainter painter{&sheet};
    for (int index = 0; const QImage& sprite : sprites) {
        const Rect area = grid.pixelsOf({index % columns, index / columns});
        painter.drawImage(QRect{area.x, area.y, area.width, area.height}, sprite);
        ++index;
    }
    painter.end();
    QBuffer file;
    sheet.save(&file, "png");
    return file.data().toStdString();
}

/// A block of quarter tiles in the top 2×3 cells, and below it a floor and one more sprite.
inline std::string quartersSheet(QRgb floor = sheetGround)
{
    return pngOf({wallSprite(0), wallSprite(0b01010101), wallSprite(0b00011100), wallSprite(0b01110000),
                  wallSprite(0b00000111), wallSprite(0b11000001), flatSprite(floor), flatSprite(0xff00ff00)},
                 2);
}

/// A 3×3 block, and right of it the inner corners round a hole, over a floor and one more sprite.
inline std::string blockSheet(int size, QRgb floor = sheetGround)
{
    std::vector<QImage> sprites = transformed(std::array{0, 1, 2, 12, 11, 3, 4, 5, 10, 9, 6, 7, 8},
                                              [](int slot) { return wallSprite(blockMaskOf(slot)); });
    sprites.push_back(flatSprite(floor));
    sprites.push_back(flatSprite(0xff00ff00));
    return pngOf(sprites, 5, {size});
}

} // namespace mattock::test
