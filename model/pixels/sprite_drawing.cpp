#include "model/pixels/sprite_drawing.h"

#include "model/collections.h"

#include <limits>
#include <new>

namespace mattock {

namespace {

int scaledChannel(int channel, int factor)
{
    return ((channel * factor) + 127) / 255;
}

/// The mean of the source pixels under one pixel of a smaller sprite, each by how much of it is covered and
/// by how solid it is.
Pixel averaged(const Picture& sprite, Point pixel, int side)
{
    const Rect covered = Rect::at(pixel * sprite.width(), {sprite.width(), sprite.width()});
    std::array<std::int64_t, 3> colors{};
    std::int64_t solid = 0;
    for (const Point source : covered.inBlocksOf(side)) {
        const PixelChannels channels = channelsOf(sprite.valueOr(source, 0));
        const std::int64_t weight =
            std::int64_t{Rect::at(source * side, {side, side}).intersected(covered).size().area()}
            * channels[3];
        colors = {colors[0] + (weight * channels[0]), colors[1] + (weight * channels[1]),
                  colors[2] + (weight * channels[2])};
        solid += weight;
    }
    const auto meanOf = [solid](std::int64_t sum) { return solid == 0 ? 0 : static_cast<int>(sum / solid); };
    return pixelOf({meanOf(colors[0]), meanOf(colors[1]), meanOf(colors[2]),
                    static_cast<int>(solid / covered.size().area())});
}

/// The pixel of a line of `from` under the middle of one of a line of `to`; the earlier, where it falls
/// between.
int sourcePixelOf(int pixel, int from, int to)
{
    return static_cast<int>(((((2 * std::int64_t{pixel}) + 1) * from) - 1) / (2 * std::int64_t{to}));
}

Pixel enlargedPixelAt(const Picture& picture, Size size, Point pixel)
{
    if (size == picture.size()) {
        return picture[pixel];
    }
    return picture[{sourcePixelOf(pixel.x, picture.width(), size.width),
                    sourcePixelOf(pixel.y, picture.height(), size.height)}];
}

} // namespace

Picture enlargedPicture(const Picture& picture, Size size)
{
    Picture enlarged{picture.empty() ? Size{} : size};
    for (const Point pixel : enlarged.bounds()) {
        enlarged[pixel] = enlargedPixelAt(picture, size, pixel);
    }
    return enlarged;
}

Picture resizedPicture(const Picture& sprite, int side)
{
    if (side >= sprite.width()) {
        return enlargedPicture(sprite, {side, side});
    }
    Picture reduced{{side, side}};
    for (const Point pixel : reduced.bounds()) {
        reduced[pixel] = averaged(sprite, pixel, side);
    }
    return reduced;
}

void clearColor(std::span<Pixel> pixels, std::optional<Color> transparent)
{
    if (transparent) {
        std::ranges::replace(pixels, pixelOf({transparent->red, transparent->green, transparent->blue, 255}),
                             Pixel{0});
    }
}

Picture hatchedPicture(int side)
{
    constexpr int stripes = 4;
    Picture sprite{{side, side}};
    for (const Point pixel : sprite.bounds()) {
        sprite[pixel] = (pixel.x + pixel.y) * stripes / side % 2 == 0 ? 0xc0e040a0 : 0xc0301028;
    }
    return sprite;
}

Picture drawnInCell(const Picture& sprite, int sheetSide, const DrawnSprite& drawn, int side)
{
    // It is enlarged before it is turned, as in a game or an editor that is given an enlarged sheet.
    const int drawnSide = std::max(side, sheetSide);
    const Size enlarged = enlargedPixels(sprite.size(), sheetSide, drawnSide);
    const Orientation turn = drawn.sprite.turn();
    const Rect placed =
        Rect::at(enlargedPixels(Point{drawn.x, drawn.y}, sheetSide, drawnSide), turn.apply(enlarged));
    Picture cell{{drawnSide, drawnSide}};
    for (const Point pixel : placed.intersected(cell.bounds())) {
        const auto [red, green, blue, alpha] = channelsOf(
            enlargedPixelAt(sprite, enlarged, turn.inverse().apply(pixel - placed.corner(), placed.size())));
        cell[pixel] = pixelOf({scaledChannel(red, drawn.tint.red), scaledChannel(green, drawn.tint.green),
                               scaledChannel(blue, drawn.tint.blue), scaledChannel(alpha, drawn.opacity)});
    }
    return drawnSide == side ? cell : resizedPicture(cell, side);
}

Picture joinedSprites(const std::vector<Picture>& sprites, int columns)
{
    const Size size = sprites.front().size();
    const int rows = (countOf(sprites) + columns - 1) / columns;
    if (std::int64_t{columns} * rows * size.area() > std::numeric_limits<int>::max() / 4) {
        throw std::bad_alloc{};
    }
    Picture sheet{{columns * size.width, rows * size.height}};
    for (int number = 0; const Picture& sprite : sprites) {
        const Point corner{number % columns * size.width, number / columns * size.height};
        for (int y = 0; y < size.height; ++y) {
            std::ranges::copy(sprite.row(y), &sheet[corner + Point{0, y}]);
        }
        ++number;
    }
    return sheet;
}

} // namespace mattock
