#include "model/sheets/theme_sheet.h"

#include "model/collections.h"
#include "model/files/bytes/png.h"
#include "model/limits.h"
#include "model/problems/problem.h"
#include "model/sheets/sprite_scaling.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/core.h>

#include <mutex>

namespace mattock {

namespace {

QImage decoded(const std::string& png)
{
    // A pack's main sheet at 256 pixels to a cell is larger than Qt reads by default.
    static std::once_flag raised;
    std::call_once(raised, [] {
        constexpr int mostMebibytes = 1024;
        QImageReader::setAllocationLimit(mostMebibytes);
    });
    return QImage::fromData(QByteArrayView{png}, "png").convertToFormat(QImage::Format_ARGB32);
}

QImage pixelsOf(const SheetImage& image, std::optional<Color> transparent)
{
    QImage picture = image.isSound() ? decoded(*image.png) : QImage{};
    if (transparent) {
        for (int y = 0; y < picture.height(); ++y) {
            std::ranges::replace(std::span{rowOf(picture, y), static_cast<std::size_t>(picture.width())},
                                 qRgb(transparent->red, transparent->green, transparent->blue), QRgb{0});
        }
    }
    return picture;
}

/// The mean of the source pixels under one pixel of a smaller sprite, each by how much of it is covered.
QRgb averaged(const QImage& sprite, Point pixel, int side)
{
    const Rect covered = Rect::at(pixel * sprite.width(), {sprite.width(), sprite.width()});
    std::array<int, 4> sums{};
    for (const Point source : covered.inBlocksOf(side)) {
        const int share = Rect::at(source * side, {side, side}).intersected(covered).size().area();
        const QRgb rgb = rowOf(sprite, source.y)[source.x];
        sums = {sums[0] + (share * qRed(rgb)), sums[1] + (share * qGreen(rgb)),
                sums[2] + (share * qBlue(rgb)), sums[3] + (share * qAlpha(rgb))};
    }
    const int whole = covered.size().area();
    return qRgba(sums[0] / whole, sums[1] / whole, sums[2] / whole, sums[3] / whole);
}

QImage hatchedSprite(int side)
{
    constexpr int stripes = 4;
    QImage sprite = blankSprite(side);
    for (const Point pixel : Rect{0, 0, side, side}) {
        rowOf(sprite, pixel.y)[pixel.x] =
            (pixel.x + pixel.y) * stripes / side % 2 == 0 ? 0xc0e040a0 : 0xc0301028;
    }
    return sprite;
}

} // namespace

QImage decodeSheet(const std::string& png, const std::string& fileName)
{
    const bool isWhole = isWholePng(png);
    if (const Size size = isWhole ? pixelSizeOf(png) : Size{};
        std::max(size.width, size.height) > limits::sheetSide) {
        throw Failure{"bad-sheet", fmt::format("{} is {}×{} pixels, but a sheet may have at most {} a side",
                                               fileName, size.width, size.height, limits::sheetSide)};
    }
    QImage picture = isWhole ? decoded(png) : QImage{};
    if (picture.isNull()) {
        throw Failure{"bad-sheet", fmt::format("{} is missing, cut short or not a PNG picture", fileName)};
    }
    return picture;
}

QImage blankSprite(int side)
{
    QImage sprite{side, side, QImage::Format_ARGB32};
    sprite.fill(Qt::transparent);
    return sprite;
}

QImage resizedSprite(const QImage& sprite, int side)
{
    if (side >= sprite.width()) {
        return sprite.scaled(side, side);
    }
    const QImage source = sprite.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage reduced{side, side, source.format()};
    for (const Point pixel : Rect{0, 0, side, side}) {
        rowOf(reduced, pixel.y)[pixel.x] = averaged(source, pixel, side);
    }
    return reduced;
}

CutSheet::CutSheet(Sheet sheet)
    : m_sheet{std::move(sheet)}, m_picture{pixelsOf(m_sheet.image, m_sheet.transparent)}
{
}

QImage CutSheet::spriteAt(std::optional<Point> cell) const
{
    const std::optional<Sheet::Source> source = cell ? m_sheet.sourceOf(*cell) : std::nullopt;
    if (!source) {
        return blankSprite(grid().size);
    }
    const Rect area = source->pixels;
    const QImage picture =
        m_sheet.collection.empty() ? m_picture : pixelsOf(*source->image, m_sheet.transparent);
    // A file may have a sound header, and pixels that cannot be read.
    return picture.isNull() ? blankSprite(grid().size)
                            : picture.copy(area.x, area.y, area.width, area.height);
}

QImage CutSheet::cellOf(const DrawnSprite& drawn, int side) const
{
    if (!m_sheet.sourceOf(drawn.sprite.cell())) {
        return hatchedSprite(side);
    }
    // It is enlarged before it is turned, as in a game or an editor that is given an enlarged sheet.
    const int drawnSide = std::max(side, grid().size);
    const QImage sprite = enlargedSprite(spriteAt(drawn.sprite.cell()), grid().size, drawnSide);
    const Orientation turn = drawn.sprite.turn();
    const Rect placed = Rect::at(enlargedPixels(Point{drawn.x, drawn.y}, grid().size, drawnSide),
                                 turn.apply(Size{sprite.width(), sprite.height()}));
    const auto scaled = [](int channel, int factor) { return ((channel * factor) + 127) / 255; };
    QImage cell = blankSprite(drawnSide);
    for (const Point pixel : placed.intersected({0, 0, cell.width(), cell.height()})) {
        const Point from = turn.inverse().apply(pixel - placed.corner(), placed.size());
        const QRgb rgb = rowOf(sprite, from.y)[from.x];
        rowOf(cell, pixel.y)[pixel.x] =
            qRgba(scaled(qRed(rgb), drawn.tint.red), scaled(qGreen(rgb), drawn.tint.green),
                  scaled(qBlue(rgb), drawn.tint.blue), scaled(qAlpha(rgb), drawn.opacity));
    }
    return resizedSprite(cell, side);
}

std::string pngOfSprites(const std::vector<QImage>& sprites, int columns)
{
    const QSize size = sprites.front().size();
    QImage sheet{columns * size.width(), (countOf(sprites) + columns - 1) / columns * size.height(),
                 QImage::Format_ARGB32};
    if (sheet.isNull()) {
        throw std::bad_alloc{};
    }
    sheet.fill(Qt::transparent);
    // A painter would premultiply, and so change what is partly clear.
    for (int number = 0; const QImage& sprite : sprites) {
        const QImage plain = sprite.convertToFormat(QImage::Format_ARGB32);
        const Point corner{number % columns * size.width(), number / columns * size.height()};
        for (int y = 0; y < size.height(); ++y) {
            std::copy_n(rowOf(plain, y), size.width(), &rowOf(sheet, corner.y + y)[corner.x]);
        }
        ++number;
    }
    // Left alone, the resolution would be that of the screen, and a pack's bytes would depend on it.
    constexpr int dotsPerMetre = 2835;
    sheet.setDotsPerMeterX(dotsPerMetre);
    sheet.setDotsPerMeterY(dotsPerMetre);
    QBuffer file;
    sheet.save(&file, "png");
    return file.data().toStdString();
}

} // namespace mattock
