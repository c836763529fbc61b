#include "model/sheets/theme_sheet.h"

#include "model/collections.h"
#include "model/files/bytes/png.h"
#include "model/limits.h"
#include "model/problems/problem.h"
#include "model/sheets/picture_images.h"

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
    for (int y = 0; y < picture.height(); ++y) {
        clearColor({rowOf(picture, y), static_cast<std::size_t>(picture.width())}, transparent);
    }
    return picture;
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
    return imageOfPicture(resizedPicture(plainPictureOf(sprite), side));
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
    const Point cell = drawn.sprite.cell();
    return imageOfPicture(m_sheet.sourceOf(cell)
                              ? drawnInCell(plainPictureOf(spriteAt(cell)), grid().size, drawn, side)
                              : hatchedPicture(side));
}

std::string pngOfSprites(const std::vector<QImage>& sprites, int columns)
{
    return pngOfPicture(joinedSprites(transformed(sprites, plainPictureOf), columns));
}

} // namespace mattock
