#pragma once

#include "model/map/entity.h"
#include "widgets/render/theme_art.h"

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

/// One pixel of it, premultiplied, at `spritePixels` to a cell. A sprite fills the largest square in the
/// middle.
QRgb pixelOf(const KindLook& look, std::span<const QRgb> sprite, Point pixel);

} // namespace mattock
