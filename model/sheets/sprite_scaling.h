#pragma once

#include "model/grid/geometry.h"

#include <QImage>

// For art of `from` pixels to a cell, on a map of `to`.
namespace mattock {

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
inline QImage enlargedSprite(const QImage& sprite, int from, int to)
{
    const Size size = enlargedPixels(Size{sprite.width(), sprite.height()}, from, to);
    return sprite.scaled(size.width, size.height);
}

} // namespace mattock
