#include "model/formats/theme_sheet.h"

#include "model/collections.h"
#include "model/formats/storage/png.h"
#include "model/limits.h"
#include "model/problem.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <fmt/core.h>

namespace mattock {

namespace {

QImage decoded(const std::string& png)
{
    return QImage::fromData(QByteArrayView{png}, "png").convertToFormat(QImage::Format_ARGB32);
}

} // namespace

Size pixelSizeOf(const std::string& png)
{
    QByteArray bytes = QByteArray::fromRawData(png.data(), std::ssize(png));
    QBuffer buffer{&bytes};
    const QSize pixels = QImageReader{&buffer, "png"}.size().expandedTo({0, 0});
    return {pixels.width(), pixels.height()};
}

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

SheetBuilder::SheetBuilder(const std::string& png)
    : m_start{decoded(png)}, m_grid{SheetGrid{}.cellsIn(pixelSizeOf(png))}
{
}

Sprite SheetBuilder::add(QImage sprite)
{
    const int number = m_grid.area() + countOf(m_added);
    // Whole rows count towards the limit.
    if (m_grid.width == 0 || number + m_grid.width > limits::sprites) {
        throw Failure{"bad-sheet", fmt::format("a theme can hold at most {} sprites", limits::sprites)};
    }
    m_added.push_back(std::move(sprite));
    return static_cast<Sprite>(number);
}

std::string SheetBuilder::png() const
{
    const int columns = std::max(1, m_grid.width);
    const int rows = m_grid.height + ((countOf(m_added) + columns - 1) / columns);
    QImage sheet{columns * spritePixels, rows * spritePixels, QImage::Format_ARGB32};
    sheet.fill(Qt::transparent);
    QPainter painter{&sheet};
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(0, 0, m_start);
    for (int number = m_grid.area(); const QImage& sprite : m_added) {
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
