#include "model/sheets/picture_images.h"

#include "model/sheets/theme_sheet.h"

#include <QBuffer>

namespace mattock {

Picture plainPictureOf(const QImage& image)
{
    // A painter would premultiply, and so change what is partly clear.
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    Picture picture{{plain.width(), plain.height()}};
    for (int y = 0; y < plain.height(); ++y) {
        std::copy_n(rowOf(plain, y), plain.width(), picture.row(y).begin());
    }
    return picture;
}

QImage imageOfPicture(const Picture& picture)
{
    QImage image{picture.width(), picture.height(), QImage::Format_ARGB32};
    if (image.isNull() && !picture.empty()) {
        throw std::bad_alloc{};
    }
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::copy(picture.row(y), rowOf(image, y));
    }
    return image;
}

QImage enlargedSprite(const QImage& sprite, int from, int to)
{
    const Picture picture = plainPictureOf(sprite);
    return imageOfPicture(enlargedPicture(picture, enlargedPixels(picture.size(), from, to)));
}

std::string pngOfPicture(const Picture& picture)
{
    QImage image = imageOfPicture(picture);
    // Left alone, the resolution would be that of the screen, and a pack's bytes would depend on it.
    constexpr int dotsPerMetre = 2835;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer file;
    image.save(&file, "png");
    return file.data().toStdString();
}

} // namespace mattock
