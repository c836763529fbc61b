#include "widgets/render/kind_look.h"

namespace mattock {
namespace {

constexpr int iconSide = 10;
constexpr int iconsInBand = 6;

/// In the order of `KindIcon`, with a space between neighbours.
constexpr std::string_view iconSheet = "....##.... ...####... .......... .......... ....##.... ...####..."
                                       "...####... .########. .########. ....##.... ....##.... ...####..."
                                       "..######.. .########. .########. ....##.... ...####... ...####..."
                                       ".########. ########## .##....##. ...####... ########## ##########"
                                       "########## ########## .##.##.##. ...####... .########. ##########"
                                       "########## ########## .##.##.##. ..######.. ..######.. ##########"
                                       ".########. ########## .##....##. ..######.. ..######.. ##########"
                                       "..######.. .########. .########. .########. .###..###. ...####..."
                                       "...####... .########. .########. ########## .##....##. ...####..."
                                       "....##.... ...####... .......... .......... .......... ...####..."

                                       ".......... .##....... .....####. .......... ....##.... ...####..."
                                       ".###..###. .#####.... ....####.. ...####... .##.##.##. ...####..."
                                       "########## .########. ...####... .########. .########. ...####..."
                                       "########## .######### ..####.... ####..#### ..######.. .........."
                                       "########## .########. .########. ###....### ####..#### .########."
                                       ".########. .#####.... ....####.. ###....### ####..#### .########."
                                       "..######.. .##....... ...####... ####..#### ..######.. .#.####.#."
                                       "...####... .##....... ..####.... .########. .########. ...####..."
                                       "....##.... .##....... ..##...... ...####... .##.##.##. ..##..##.."
                                       ".......... ####...... .##....... .......... ....##.... ..##..##..";

bool isInked(KindIcon icon, Point pixel)
{
    constexpr int sheetWidth = (iconsInBand * (iconSide + 1)) - 1;
    const int number = static_cast<int>(icon);
    const Point at = pixel + Point{number % iconsInBand * (iconSide + 1), number / iconsInBand * iconSide};
    return Rect{0, 0, iconSide, iconSide}.contains(pixel) && iconSheet[(at.y * sheetWidth) + at.x] == '#';
}

/// Darker below 100 percent, and paler above.
QRgb shadeOf(Color color, int percent, int alpha = 255)
{
    const auto channel = [percent](int value) {
        return percent <= 100 ? value * percent / 100 : value + ((255 - value) * (percent - 100) / 100);
    };
    return qPremultiply(qRgba(channel(color.red), channel(color.green), channel(color.blue), alpha));
}

/// Lit from above and outlined, as the starter's sprites are.
QRgb iconPixel(KindIcon icon, Color color, Point pixel)
{
    if (!isInked(icon, pixel)) {
        const bool isOutline =
            std::ranges::any_of(fourSteps, [&](Point step) { return isInked(icon, pixel + step); });
        return isOutline ? shadeOf(color, 14) : 0;
    }
    if (!isInked(icon, pixel - Point{0, 1})) {
        return shadeOf(color, 150);
    }
    return shadeOf(color, isInked(icon, pixel + Point{0, 1}) ? 100 : 68);
}

/// A solid thing is a raised block, and any other a tinted patch of the floor.
QRgb platePixel(const KindLook& look, Rect whole, Point pixel)
{
    if (!look.isSolid) {
        const bool isDash = whole.onEdge(pixel) && (pixel.x + pixel.y + 1) % 4 < 2;
        return shadeOf(look.color, 100, isDash ? 220 : 44);
    }
    if (whole.onEdge(pixel)) {
        return shadeOf(look.color, 14);
    }
    if (pixel.y == 1) {
        return shadeOf(look.color, 66);
    }
    return shadeOf(look.color, pixel.y >= whole.bottom() - 3 ? 28 : 44);
}

/// An arrowhead in the middle of the side that it faces.
QRgb facingPixel(Side facing, Color color, Rect whole, Point pixel)
{
    // In half pixels from the middle, so that it is even about both axes.
    const Point from = (pixel * 2) + Point{1 - whole.width, 1 - whole.height};
    const Point ahead = stepTo(facing);
    const int back = (ahead.x != 0 ? whole.width : whole.height) - (from.x * ahead.x) - (from.y * ahead.y);
    const int aside = std::abs(ahead.x != 0 ? from.y : from.x);
    if (back <= 5 && aside <= back) {
        return shadeOf(color, 190);
    }
    return back <= 7 && aside <= std::min(back + 2, 7) ? shadeOf(color, 14) : 0;
}

} // namespace

QRgb pixelOf(const KindLook& look, QRgb sprite, Point pixel)
{
    const Rect whole{0, 0, look.cells.width * usualSpriteSize, look.cells.height * usualSpriteSize};
    QRgb result = look.hasPlate ? platePixel(look, whole, pixel) : 0;

    if (look.icon) {
        const Point corner = whole.centre() - Point{iconSide / 2, iconSide / 2};
        if (Rect::at(corner, {iconSide, iconSide}).grown(1).contains(pixel)) {
            result = over(iconPixel(*look.icon, look.color, pixel - corner), result);
        }
    } else {
        result = over(sprite, result);
    }
    return look.facing ? over(facingPixel(*look.facing, look.color, whole, pixel), result) : result;
}

QImage imageOf(const KindLook& look)
{
    QImage image{usualSpriteSize, usualSpriteSize, QImage::Format_ARGB32_Premultiplied};
    for (const Point pixel : Rect{0, 0, usualSpriteSize, usualSpriteSize}) {
        rowOf(image, pixel.y)[pixel.x] = pixelOf(look, 0, pixel);
    }
    return image;
}

} // namespace mattock
