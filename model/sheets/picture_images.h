#pragma once

#include "model/pixels/sprite_drawing.h"

#include <QImage>

namespace mattock {

Picture plainPictureOf(const QImage& image);
QImage imageOfPicture(const Picture& picture);

/// For art of `from` pixels to a cell, on a map of `to`. It repeats pixels.
QImage enlargedSprite(const QImage& sprite, int from, int to);

/// A PNG that depends on nothing but the pixels.
std::string pngOfPicture(const Picture& picture);

} // namespace mattock
