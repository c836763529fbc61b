#pragma once

#include "model/art/theme.h"

#include <QImage>

#include <memory>
#include <mutex>
#include <span>

namespace mattock {

/// A theme with its sprites decoded, at every size from 1 to 16 pixels. Threads can share one.
class ThemeArt {
public:
    explicit ThemeArt(std::shared_ptr<const Theme> theme);

    const Theme& theme() const { return *m_theme; }
    /// `side` × `side` premultiplied pixels, row by row.
    std::span<const QRgb> pixels(Sprite sprite, int side) const;
    /// Sprites drawn over each other at full size, bottom first.
    QImage imageOf(std::span<const Sprite> layers) const;

private:
    struct Reduction {
        std::once_flag made;
        std::vector<QRgb> pixels;
    };

    std::shared_ptr<const Theme> m_theme;
    std::vector<QRgb> m_pixels;
    mutable std::array<Reduction, spritePixels> m_reductions;
};

/// Decodes each theme once. Threads can share one.
class ArtStore {
public:
    std::shared_ptr<const ThemeArt> artOf(const std::shared_ptr<const Theme>& theme);

private:
    std::mutex m_mutex;
    std::map<const Theme*, std::shared_ptr<const ThemeArt>> m_known;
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

inline QRgb* rowOf(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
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
