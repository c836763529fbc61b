#pragma once

#include "model/grid/orientation.h"

#include <cstdint>

namespace mattock {

/// A cell of one of a list of sheets, perhaps flipped. Whoever holds it says which list.
///
/// It goes by column and row, and so keeps its picture when the sheet grows.
class Sprite {
public:
    /// The most columns, and the most rows.
    static constexpr int side = 1024;

    constexpr Sprite() = default;
    constexpr Sprite(int sheet, Point cell, Orientation turn = {})
        : m_bits{static_cast<std::uint32_t>(sheet + 1) << 23U
                 | static_cast<std::uint32_t>((((cell.y * side) + cell.x) * Orientation::count) + turn.code)}
    {
    }

    constexpr auto operator<=>(const Sprite&) const = default;

    constexpr int sheet() const { return static_cast<int>(m_bits >> 23U) - 1; }
    constexpr Point cell() const
    {
        const auto place = static_cast<int>(m_bits / Orientation::count);
        return {place % side, place / side % side};
    }
    constexpr Orientation turn() const { return {static_cast<int>(m_bits % Orientation::count)}; }
    constexpr std::uint32_t bits() const { return m_bits; }

    /// These leave `noSprite` as it is.
    constexpr Sprite inSheet(int other) const { return m_bits == 0 ? *this : Sprite{other, cell(), turn()}; }
    constexpr Sprite turned(Orientation further) const
    {
        return m_bits == 0 ? *this : Sprite{sheet(), cell(), turn().then(further)};
    }
    constexpr Sprite upright() const { return turned(turn().inverse()); }

private:
    std::uint32_t m_bits = 0;
};

inline constexpr Sprite noSprite;

/// A picture of several sprites, turned as a whole.
inline Grid<Sprite> turnedPicture(const Grid<Sprite>& picture, Orientation turn)
{
    Grid<Sprite> result = turn.apply(picture);
    for (Sprite& sprite : result.cells()) {
        sprite = sprite.turned(turn);
    }
    return result;
}

} // namespace mattock
