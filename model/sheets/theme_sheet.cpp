#include "model/sheets/theme_sheet.h"

#include "model/collections.h"
#include "model/files/art/theme_plan.h"
#include "model/files/bytes/png.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <QBuffer>
#include <QPainter>

#include <fmt/core.h>

namespace mattock {

namespace {

QImage decoded(const std::string& png)
{
    return QImage::fromData(QByteArrayView{png}, "png").convertToFormat(QImage::Format_ARGB32);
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

QImage blankSprite()
{
    QImage sprite{spritePixels, spritePixels, QImage::Format_ARGB32};
    sprite.fill(Qt::transparent);
    return sprite;
}

QImage CutSheet::spriteAt(std::optional<Point> cell) const
{
    if (!cell || !Rect::at({}, cells()).contains(*cell)) {
        return blankSprite();
    }
    const Rect area = m_grid.pixelsOf(*cell);
    return m_picture.copy(area.x, area.y, area.width, area.height)
        .scaled(spritePixels, spritePixels, Qt::IgnoreAspectRatio,
                area.width > spritePixels ? Qt::SmoothTransformation : Qt::FastTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

std::string extendedSheet(const std::string& png, const std::vector<QImage>& added)
{
    const Size grid = spriteGridOf(png);
    const int columns = std::max(1, grid.width);
    const int rows = grid.height + ((countOf(added) + columns - 1) / columns);
    QImage sheet{columns * spritePixels, rows * spritePixels, QImage::Format_ARGB32};
    sheet.fill(Qt::transparent);
    QPainter painter{&sheet};
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(0, 0, decoded(png));
    for (int number = grid.area(); const QImage& sprite : added) {
        painter.drawImage((number % columns) * spritePixels, (number / columns) * spritePixels, sprite);
        ++number;
    }
    painter.end();

    // Left alone, the resolution would be that of the screen, and a pack's bytes would depend on it.
    constexpr int dotsPerMetre = 2835;
    sheet.setDotsPerMeterX(dotsPerMetre);
    sheet.setDotsPerMeterY(dotsPerMetre);
    QBuffer file;
    sheet.save(&file, "png");
    return file.data().toStdString();
}

} // namespace mattock
