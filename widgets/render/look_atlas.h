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
    explicit LookAtlas(std::shared_ptr<const ThemeArt> art);

    CellLook lookOf(const CellArt& art);
    CellLook dyed(CellLook plain, TileDye dye);

    /// Sets the pixels to a cell and the step of the animations, for the calls that follow.
    void prepare(int detail, std::size_t step);
    /// Draws a row of cells. `target` is the first one's corner, in a picture with rows of `stride` pixels.
    void drawRow(std::span<const CellLook> looks, QRgb* target, std::ptrdiff_t stride);

private:
    /// The looks that have been flattened at one size.
    struct Sheet {
        static constexpr std::uint32_t absent = ~0U;

        /// For each look, where its pixels start.
        std::vector<std::uint32_t> starts;
        std::vector<QRgb> pixels;
        std::size_t step = 0;
    };

    /// Where in `m_table` a stack is, or belongs.
    std::uint32_t& entryFor(const CellArt& art);
    void flatten(CellLook look, Sheet& sheet) const;

    std::shared_ptr<const ThemeArt> m_art;
    std::vector<CellArt> m_stacks;
    /// An open hash table of places in `m_stacks`, counted from 1. The standard map would take as long as
    /// choosing the sprites.
    std::vector<std::uint32_t> m_table = std::vector<std::uint32_t>(1024);
    std::vector<CellLook> m_animated;
    std::map<std::pair<CellLook, TileDye>, CellLook> m_dyedLooks;
    /// The looks that have one are not in `m_table`.
    std::map<CellLook, TileDye> m_dyes;
    std::array<Sheet, spritePixels> m_sheets;
    int m_detail = spritePixels;
};

} // namespace mattock
