#pragma once

#include "model/art/theme.h"
#include "model/sheets/theme_sheet.h"

#include <QImage>

#include <memory>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <unordered_map>

namespace mattock {

/// The pixels of a level's themes. Each sprite is cut out when it is first needed at a size. Threads can
/// share one.
class ThemeArt {
public:
    explicit ThemeArt(ThemeSet themes);
    explicit ThemeArt(const std::shared_ptr<const Theme>& theme) : ThemeArt{ThemeSet{theme}} {}

    const ThemeSet& themes() const { return m_themes; }
    const Theme& theme() const { return m_themes.main(); }
    /// One of `themes().sheets()`.
    const CutSheet& sheet(int place) const;

    /// `side` × `side` premultiplied pixels, row by row. They last as long as this does.
    std::span<const QRgb> pixels(const DrawnSprite& drawn, int side) const;
    std::span<const QRgb> pixels(Sprite sprite, int side) const { return pixels(DrawnSprite{sprite}, side); }

    /// Sprites drawn over each other at the theme's size, bottom first.
    QImage imageOf(std::span<const Sprite> layers) const;
    /// Sprites side by side, at the size of the largest.
    QImage imageOf(const Grid<Sprite>& picture) const;

private:
    struct Decoded {
        std::once_flag made;
        CutSheet sheet;
    };

    /// `DrawnSprite::key`, and the side.
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    ThemeSet m_themes;
    mutable std::vector<Decoded> m_sheets;
    mutable std::shared_mutex m_mutex;
    mutable std::unordered_map<Key, std::vector<QRgb>, KeyHash> m_cut;
};

/// Decodes each theme once. Threads can share one.
class ArtStore {
public:
    /// `main` is one of `themes`.
    std::shared_ptr<const ThemeArt> artOf(const std::shared_ptr<const Theme>& main, const ThemeList& themes);

private:
    std::mutex m_mutex;
    std::map<ThemeList, std::map<const Theme*, std::shared_ptr<const ThemeArt>>> m_known;
};

/// `top` over `bottom`, both premultiplied. It rounds as Qt does, so that Tiled draws the same pixels.
constexpr QRgb over(QRgb top, QRgb bottom)
{
    const unsigned clear = 255 - (top >> 24U);
    const unsigned redBlue = (bottom & 0x00ff00ffU) * clear;
    const unsigned alphaGreen = ((bottom >> 8U) & 0x00ff00ffU) * clear;
    return top + (((redBlue + ((redBlue >> 8U) & 0x00ff00ffU) + 0x00800080U) >> 8U) & 0x00ff00ffU)
           + ((alphaGreen + ((alphaGreen >> 8U) & 0x00ff00ffU) + 0x00800080U) & 0xff00ff00U);
}

inline QColor toQColor(Color color)
{
    return {color.red, color.green, color.blue};
}

inline Color toColor(const QColor& color)
{
    return {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
            static_cast<std::uint8_t>(color.blue())};
}

} // namespace mattock
