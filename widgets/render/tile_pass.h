#pragma once

#include "model/art/autotiler.h"
#include "widgets/render/look_atlas.h"
#include "widgets/render/scene.h"

namespace mattock {

/// Draws a scene's tiles. It works out each cell's look when the cell first comes into view, and keeps it for
/// every zoom.
class TilePass {
public:
    explicit TilePass(const Scene& scene);

    /// A door is drawn open where `opaque` says that it is clear.
    void draw(QImage& picture, const Frame& frame, const Map& map, const Mask& opaque);
    /// `Autotiler::heightAt` for each of the cells.
    Grid<std::uint8_t> heightsIn(Rect cells, const Map& map);
    /// How far away a change of tile can change the picture.
    int reach() const { return m_autotiler.reach(); }
    /// Drops what a change to these cells could affect.
    void forget(Rect cells);

private:
    struct Block {
        Rect cells;
        /// The part of `cells` whose looks have yet to be worked out.
        Rect stale;
        Grid<CellLook> looks;
        /// Empty until light needs them.
        Grid<std::uint8_t> heights;
    };

    void refresh(Rect places, const Map& map, const Mask& opaque);

    LookAtlas m_atlas;
    Autotiler m_autotiler;
    /// By tile.
    std::vector<std::optional<TileDye>> m_dyes;
    Rect m_bounds;
    Grid<Block> m_blocks;
};

} // namespace mattock
