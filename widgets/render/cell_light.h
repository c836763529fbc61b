#pragma once

#include "widgets/render/scene.h"
#include "widgets/render/tint.h"

namespace mattock {

/// Light is soft, so for large sprites it is worked out for squares of their pixels.
constexpr int lightDetailFor(int detail)
{
    return detail / ((detail + usualSpriteSize - 1) / usualSpriteSize);
}

/// The light on each pixel of one cell.
class CellLight {
public:
    static constexpr std::size_t mostPixels = std::size_t{usualSpriteSize} * usualSpriteSize;
    using Channels = std::array<std::array<std::int16_t, mostPixels>, 3>;

    CellLight(int detail, Color ambient);

    /// Back to the ambient alone.
    void reset();
    /// Adds a lamp, with a strength from 0 to 255 for each pixel.
    void add(const std::uint8_t* strengths, Tint tint);
    /// Adds a lamp that shines on the foot of a wall, for the cell that lies `height` above it.
    void addFromFoot(const std::uint8_t* strengths, Tint tint, int height);
    /// Eases off light that has added up past what a screen can show, keeping its hue. Call it after `add`.
    void compress();
    /// Keeps the light where the player sees, dims what they remember and blacks out the rest, with soft
    /// borders. The middle of a cell always shows that cell's own state.
    void veil(const Grid<Knowledge>& knowledge, const Mask& opaque, Point cell);
    /// Writes a packed tint for each pixel, from `corner` in rows of `stride`. Each row is `usualSpriteSize`
    /// long whatever the detail, so cells must be stored from left to right, with room to spare after the
    /// last.
    void store(QRgb* corner, std::ptrdiff_t stride) const;

private:
    /// Goes from one tint for the whole cell to one for each pixel.
    void spread();

    int m_detail;
    int m_pixels;
    Tint m_ambient;
    /// Most cells are lit evenly, and need no more than this.
    std::optional<Tint> m_even;
    alignas(32) Channels m_channels{};
};

} // namespace mattock
