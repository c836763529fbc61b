#pragma once

#include <QIcon>

namespace mattock {

/// The side of the icons in a list of sprites of that size: their own, from 32 to 64 pixels.
int iconSideFor(int spriteSize);

/// A picture in the middle of a square, enlarged by whole device pixels. Only one that is too large for the
/// square is reduced.
QIcon squareIcon(const QImage& picture, int side, double deviceRatio);

} // namespace mattock
