#pragma once

#include "model/level/autotiler.h"
#include "widgets/render/scene.h"

namespace mattock {

/// Draws a scene's tiles. It keeps them in square blocks, in which only animated cells are ever drawn again.
class TilePass {
public:
    explicit TilePass(const Scene& scene);

    /// A door is drawn open where `opaque` says that it is clear.
    void draw(QImage& picture, const Frame& frame, const Map& map, const Mask& opaque);
    /// `Autotiler::heightAt` for each of the cells that were last drawn.
    Grid<std::uint8_t> heightsIn(Rect cells, const Map& map);
    /// Drops the blocks that a change to these cells could affect.
    void forget(Rect cells);

private:
    struct Block {
        Rect cells;
        QImage image;
        std::vector<std::pair<Point, CellArt>> animated;
        /// Of the animations, as the image shows them.
        std::size_t step = 0;
        /// Empty until light needs them.
        Grid<std::uint8_t> heights;
    };

    int blockSide() const;
    Rect blocksUnder(Rect cells) const;
    Block drawBlock(Point place, const Map& map, const Mask& opaque) const;
    void drawCell(Block& block, Point cell, const CellArt& art) const;
    void animate(Block& block, std::size_t step) const;

    std::shared_ptr<const ThemeArt> m_art;
    Autotiler m_autotiler;
    /// By sprite.
    std::vector<bool> m_isAnimated;
    std::map<Point, Block> m_blocks;
    int m_detail = spritePixels;
};

} // namespace mattock
