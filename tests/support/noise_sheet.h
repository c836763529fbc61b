#pragma once

#include "model/grid/rng.h"
#include "model/sheets/theme_building.h"
#include "model/sheets/theme_sheet.h"

namespace mattock::test {

/// A sprite in which no two pixels are likely to be alike, so that any flip, shift or blur shows.
inline QImage noiseSprite(int side, int number)
{
    QImage sprite = blankSprite(side);
    Rng rng{static_cast<std::uint64_t>(number)};
    for (const Point pixel : Rect{0, 0, side, side}) {
        sprite.setPixel(pixel.x, pixel.y,
                        qRgb(rng.between(40, 255), rng.between(40, 255), rng.between(40, 255)));
    }
    return sprite;
}

/// `lender` at another size, with a sheet called `noise` of 4×4 such sprites, numbered in reading order.
inline Theme withNoiseSheet(const Theme& lender, int side)
{
    std::vector<QImage> sprites;
    sprites.reserve(16);
    for (int number = 0; number < 16; ++number) {
        sprites.push_back(noiseSprite(side, number));
    }
    Theme theme = withSheet(lender, newSheet(lender, "noise.png", pngOfSprites(sprites, 4), {side}));
    theme.spriteSize = side;
    return theme;
}

} // namespace mattock::test
