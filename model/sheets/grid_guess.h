#pragma once

#include "model/art/sheet.h"

#include <QImage>

namespace mattock {

/// The smallest sprites that are offered for a new sheet or theme.
constexpr int smallestNewSprite = 8;

/// How a sheet is most likely cut, by its pixels and by a size in its file's name, as in `crypt_32x32.png`.
/// `usual` is the size that wins where nothing speaks for another.
SheetGrid guessGrid(const QImage& picture, const std::string& fileName, int usual);

} // namespace mattock
