#pragma once

#include "model/art/cell_stacks.h"
#include "model/pixels/picture.h"

namespace mattock {

// These two are for art of `from` pixels to a cell, on a map of `to`.

/// It rounds down, so that a place is the same whichever cell it is measured from.
constexpr Point enlargedPixels(Point place, int from, int to)
{
    const auto along = [from, to](int pixels) {
        return ((pixels * to) - (pixels < 0 ? from - 1 : 0)) / from;
    };
    return {along(place.x), along(place.y)};
}

constexpr Size enlargedPixels(Size size, int from, int to)
{
    return {size.width * to / from, size.height * to / from};
}

/// It repeats pixels.
Picture enlargedPicture(const Picture& picture, Size size);
/// A square sprite at another size. Enlarging repeats pixels; reducing takes their mean.
Picture resizedPicture(const Picture& sprite, int side);

/// Clears the pixels of the colour that a sheet uses for that, if it has one.
void clearColor(std::span<Pixel> pixels, std::optional<Color> transparent);

/// What stands for a sprite that is lost.
Picture hatchedPicture(int side);
/// What `sprite`, from a sheet of `sheetSide` pixels to a cell, adds to a cell of `side` pixels.
Picture drawnInCell(const Picture& sprite, int sheetSide, const DrawnSprite& drawn, int side);

/// Sprites of one size in reading order.
Picture joinedSprites(const std::vector<Picture>& sprites, int columns);

} // namespace mattock
