#include "widgets/render/theme_art.h"

#include "model/grid/rng.h"

#include <algorithm>

namespace mattock {

std::size_t ThemeArt::KeyHash::operator()(const Key& key) const
{
    return scramble(key.first + scramble(key.second));
}

ThemeArt::ThemeArt(ThemeSet themes) : m_themes{std::move(themes)}, m_sheets(m_themes.sheets().size()) {}

const CutSheet& ThemeArt::sheet(int place) const
{
    Decoded& decoded = m_sheets.at(place);
    std::call_once(decoded.made, [&] { decoded.sheet = CutSheet{m_themes.sheets()[place]}; });
    return decoded.sheet;
}

std::span<const QRgb> ThemeArt::pixels(const DrawnSprite& drawn, int side) const
{
    const Key key{drawn.key().first, (static_cast<std::uint64_t>(side) << 32U) | drawn.key().second};
    {
        const std::shared_lock lock{m_mutex};
        if (const auto known = m_cut.find(key); known != m_cut.end()) {
            return known->second;
        }
    }
    const QImage cell =
        sheet(drawn.sprite.sheet()).cellOf(drawn, side).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const std::span cut{rowOf(cell, 0), static_cast<std::size_t>(side) * side};
    const std::scoped_lock lock{m_mutex};
    return m_cut.try_emplace(key, cut.begin(), cut.end()).first->second;
}

QImage ThemeArt::imageOf(std::span<const Sprite> layers) const
{
    const int side = theme().spriteSize;
    QImage image{side, side, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    const std::span target{rowOf(image, 0), static_cast<std::size_t>(side) * side};
    for (const Sprite sprite : layers) {
        if (sprite != noSprite) {
            std::ranges::transform(pixels(sprite, side), target, target.begin(), over);
        }
    }
    return image;
}

QImage ThemeArt::imageOf(const Grid<Sprite>& picture) const
{
    int side = 1;
    for (const Sprite sprite : picture.cells()) {
        side = sprite == noSprite ? side : std::max(side, m_themes.sheetOf(sprite).grid.size);
    }
    QImage image{picture.width() * side, picture.height() * side, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    for (const Point cell : picture.bounds()) {
        const std::span cut =
            picture[cell] != noSprite ? pixels(picture[cell], side) : std::span<const QRgb>{};
        for (int y = 0; y < side && !cut.empty(); ++y) {
            std::copy_n(&cut[static_cast<std::size_t>(y) * side], side,
                        &rowOf(image, (cell.y * side) + y)[std::ptrdiff_t{cell.x} * side]);
        }
    }
    return image;
}

std::shared_ptr<const ThemeArt> ArtStore::artOf(const std::shared_ptr<const Theme>& main,
                                                const ThemeList& themes)
{
    const std::scoped_lock lock{m_mutex};
    if (!m_known.contains(themes)) {
        // Each edit of a theme makes a new list, and the old ones would pile up.
        std::erase_if(m_known, [](const auto& list) {
            return std::ranges::all_of(list.second,
                                       [](const auto& entry) { return entry.second.use_count() == 1; });
        });
    }
    std::shared_ptr<const ThemeArt>& art = m_known[themes][main.get()];
    if (!art) {
        art = std::make_shared<const ThemeArt>(ThemeSet{main, themes});
    }
    return art;
}

} // namespace mattock
