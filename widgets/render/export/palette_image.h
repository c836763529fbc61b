#pragma once

#include <QImage>

namespace mattock {

/// The same 32-bit picture with one byte to a pixel, if it has at most 256 colours; otherwise as it is.
/// Unlit pixel art usually has, and its PNG is then smaller and several times quicker to write.
QImage withPalette(const QImage& picture);

} // namespace mattock
