#pragma once

#include "model/art/level_art.h"

#include <span>

namespace mattock {

/// What a sprite adds to one cell.
struct DrawnSprite {
    Sprite sprite;
    /// Where its top left corner lies in the cell, in the pixels of its sheet.
    std::int16_t x = 0;
    std::int16_t y = 0;
    Color tint = noTint;
    std::uint8_t opacity = 255;

    bool operator==(const DrawnSprite&) const = default;

    /// Equal ones, and only those, have equal keys.
    std::pair<std::uint64_t, std::uint32_t> key() const;
};

/// The art of a part of a map, cell by cell, for those that can draw only whole cells. A sprite that is
/// larger than its cell, or lies off it, is in the stack of each cell that it touches. Hidden layers are left
/// out.
class CellStacks {
public:
    CellStacks(const LevelArt& art, const Map& map, Rect area, const Mask* opaque = nullptr);

    /// Bottom first.
    std::span<const DrawnSprite> underEntities(Point cell) const;
    std::span<const DrawnSprite> aboveEntities(Point cell) const;
    /// How many of those under the entities come before what was painted over the derived art.
    int derivedCount(Point cell) const;

private:
    /// Places in `m_sprites`.
    struct Stack {
        std::uint32_t start = 0;
        std::uint32_t over = 0;
        std::uint32_t above = 0;
        std::uint32_t end = 0;
    };

    const Stack& stackAt(Point cell) const { return m_stacks[cell - m_corner]; }

    Point m_corner;
    Grid<Stack> m_stacks;
    std::vector<DrawnSprite> m_sprites;
};

} // namespace mattock
