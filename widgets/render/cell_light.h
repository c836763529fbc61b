#pragma once

#include "widgets/render/scene.h"

namespace mattock {

/// A factor for red, green and blue, where 128 leaves a pixel as it was drawn.
using Tint = std::array<std::int16_t, 3>;

inline constexpr std::int16_t fullTint = 128;

Tint tintOf(Color color, double strength);
/// Dim ambients are lifted so that the layout still reads; daylight shows the art as it was drawn.
Tint ambientTintOf(Color ambient);
/// What `CellLight::compress` and `CellLight::veil` do, for a cell that is lit evenly.
Tint compressed(Tint light);
Tint veiled(Tint light, Knowledge knowledge);

/// The light on each pixel of one cell.
class CellLight {
public:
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
    /// Multiplies the cell's pixels, which start at `corner` in rows of `stride`.
    void shineOn(QRgb* corner, std::ptrdiff_t stride) const;

private:
    static constexpr std::size_t mostPixels = std::size_t{spritePixels} * spritePixels;

    /// Goes from one tint for the whole cell to one for each pixel.
    void spread();

    int m_detail;
    int m_pixels;
    Tint m_ambient;
    /// Most cells are lit evenly, and need no more than this.
    std::optional<Tint> m_even;
    std::array<std::array<std::int16_t, mostPixels>, 3> m_channels{};
};

} // namespace mattock
