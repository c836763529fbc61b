#pragma once

#include "model/art/autotiler.h"
#include "widgets/render/theme_art.h"
#include "widgets/render/tile_dye.h"

#include <map>

namespace mattock {

/// The number of one stack of sprites. A large level has a million cells, but only some thousand looks.
enum class CellLook : std::uint32_t {};

/// Numbers the stacks of sprites that cells show, and flattens each once for every size that it is drawn at.
class LookAtlas {
public:
    /// Whether a stack lies on the theme's background, or lets what is drawn already show through.
    enum class Ground { Background, Clear };

    /// That of a stack with nothing in it.
    static constexpr CellLook bare{};

    LookAtlas(std::shared_ptr<const ThemeArt> art, Ground ground);

    CellLook lookOf(std::span<const DrawnSprite> stack);
    /// Only the lowest `count` of its sprites are dyed.
    CellLook dyed(CellLook plain, TileDye dye, int count);

    /// Sets the pixels to a cell and the time of the animations, for the calls that follow.
    void prepare(int detail, double seconds);

    /// Draws a row of cells. `target` is the first one's corner, in a picture with rows of `stride` pixels.
    void drawRow(std::span<const CellLook> looks, QRgb* target, std::ptrdiff_t stride);

private:
    /// A stretch of `m_sprites`.
    struct Stack {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    /// The looks that have been flattened at one size.
    struct Flats {
        static constexpr std::uint32_t absent = ~0U;

        /// For each look, where its pixels start.
        std::vector<std::uint32_t> starts;
        std::vector<QRgb> pixels;
        double seconds = 0;
    };

    std::span<const DrawnSprite> spritesOf(CellLook look) const;
    /// Where in `m_table` a stack is, or belongs.
    std::uint32_t& entryFor(std::span<const DrawnSprite> stack);
    void flatten(CellLook look, Flats& flats) const;

    std::shared_ptr<const ThemeArt> m_art;
    Ground m_ground;
    std::vector<DrawnSprite> m_sprites;
    std::vector<Stack> m_stacks;
    /// An open hash table of places in `m_stacks`, counted from 1. The standard map would take as long as
    /// choosing the sprites.
    std::vector<std::uint32_t> m_table = std::vector<std::uint32_t>(1024);
    std::map<const Animation*, std::vector<CellLook>> m_animated;
    std::map<std::tuple<CellLook, TileDye, int>, CellLook> m_dyedLooks;
    /// The looks that have one are not in `m_table`.
    std::map<CellLook, std::pair<TileDye, int>> m_dyes;
    /// By the pixels to a cell.
    std::map<int, Flats> m_flats;
    int m_detail = usualSpriteSize;
};

} // namespace mattock
