#include "widgets/render/theme_art.h"

#include "model/files/art/theme_file.h"

namespace mattock {

namespace {

constexpr std::size_t spriteArea = std::size_t{spritePixels} * spritePixels;

/// The mean of the source pixels under one pixel of a smaller sprite, each by how much of it is covered.
QRgb averaged(std::span<const QRgb> sprite, Point pixel, int side)
{
    const Rect covered = Rect::at(pixel * spritePixels, {spritePixels, spritePixels});
    const Rect sources = covered.inBlocksOf(side);
    std::array<int, 4> sums{};
    for (const Point source : sources) {
        const int share = Rect::at(source * side, {side, side}).intersected(covered).size().area();
        const QRgb rgb = sprite[(source.y * spritePixels) + source.x];
        sums = {sums[0] + (share * qRed(rgb)), sums[1] + (share * qGreen(rgb)),
                sums[2] + (share * qBlue(rgb)), sums[3] + (share * qAlpha(rgb))};
    }
    const int whole = covered.size().area();
    return qRgba(sums[0] / whole, sums[1] / whole, sums[2] / whole, sums[3] / whole);
}

} // namespace

ThemeArt::ThemeArt(std::shared_ptr<const Theme> theme) : m_theme{std::move(theme)}
{
    const Size grid = spriteGridOf(m_theme->sheet);
    QImage sheet = QImage::fromData(QByteArrayView{m_theme->sheet}, "png")
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    m_pixels.resize(grid.area() * spriteArea);
    auto next = m_pixels.begin();
    for (const Point place : Rect::at({}, grid)) {
        // A sheet whose header is sound but whose pixels are not shows as empty sprites.
        for (int y = 0; y < spritePixels && !sheet.isNull(); ++y) {
            std::copy_n(&rowOf(sheet, (place.y * spritePixels) + y)[std::ptrdiff_t{place.x} * spritePixels],
                        spritePixels, next + (std::ptrdiff_t{y} * spritePixels));
        }
        next += spriteArea;
    }
}

std::span<const QRgb> ThemeArt::pixels(Sprite sprite, int side) const
{
    const auto index = static_cast<std::size_t>(sprite);
    if (side == spritePixels) {
        return std::span{m_pixels}.subspan(index * spriteArea, spriteArea);
    }
    Reduction& reduction = m_reductions.at(side);
    std::call_once(reduction.made, [&] {
        for (std::size_t first = 0; first < m_pixels.size(); first += spriteArea) {
            for (const Point pixel : Rect{0, 0, side, side}) {
                reduction.pixels.push_back(
                    averaged(std::span{m_pixels}.subspan(first, spriteArea), pixel, side));
            }
        }
    });
    const std::size_t area = static_cast<std::size_t>(side) * side;
    return std::span{reduction.pixels}.subspan(index * area, area);
}

QImage ThemeArt::imageOf(std::span<const Sprite> layers) const
{
    QImage image{spritePixels, spritePixels, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    const std::span target{rowOf(image, 0), spriteArea};
    for (const Sprite sprite : layers) {
        if (sprite != Sprite::None) {
            std::ranges::transform(pixels(sprite, spritePixels), target, target.begin(), over);
        }
    }
    return image;
}

std::shared_ptr<const ThemeArt> ArtStore::artOf(const std::shared_ptr<const Theme>& theme)
{
    const std::scoped_lock lock{m_mutex};
    if (const auto known = m_known.find(theme.get()); known != m_known.end()) {
        return known->second;
    }
    // Each edit of a theme makes a new one, and the old ones would pile up.
    std::erase_if(m_known, [&](const auto& entry) {
        return entry.first->name == theme->name && entry.second.use_count() == 1;
    });
    return m_known[theme.get()] = std::make_shared<const ThemeArt>(theme);
}

} // namespace mattock
