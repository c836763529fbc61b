#pragma once

#include "model/map/entity.h"
#include "widgets/render/theme_art.h"

#include <QImage>

namespace mattock {

/// How an entity of the designer's own kind is shown, beside or in place of a sprite.
struct KindLook {
    Size cells{1, 1};
    /// Where the theme has no sprite for it.
    std::optional<KindIcon> icon;
    Color color;
    /// Where its sprite does not show that.
    std::optional<Side> facing;
    /// It has a ground that shows all the cells that it covers.
    bool hasPlate = false;
    bool isSolid = false;
};

/// One pixel of it, premultiplied, at `usualSpriteSize` to a cell. `sprite` is what its sprite has there.
QRgb pixelOf(const KindLook& look, QRgb sprite, Point pixel);

/// Its icon in one cell.
QImage imageOf(const KindLook& look);

} // namespace mattock
