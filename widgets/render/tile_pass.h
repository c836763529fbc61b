#pragma once

#include "model/art/autotiler.h"
#include "model/art/cell_stacks.h"
#include "widgets/render/look_atlas.h"
#include "widgets/render/scene.h"

namespace mattock {

/// Draws all of a scene's art but its entities. It works out each cell's look when the cell first comes into
/// view, and keeps it for every zoom.
class TilePass {
public:
    explicit TilePass(const Scene& scene);

    /// A door is drawn open where `opaque` says that it is clear.
    void draw(QImage& picture, const Frame& frame, const Map& map, const Mask& opaque);
    /// What goes above the entities, in the frame that was drawn last.
    void drawAbove(QImage& picture, const Frame& frame);

    /// `LevelArt::heightAt` for each of the cells.
    Grid<std::uint8_t> heightsIn(Rect cells, const Map& map);
    /// How far away a change to the map can change the picture.
    int reach(const Map& map) const { return m_art.reach(map.art); }
    /// Drops what a change to these cells could affect.
    void forget(Rect cells, const Map& map);

private:
    struct Block {
        Rect cells;
        /// The part of `cells` whose looks have yet to be worked out.
        Rect stale;
        Grid<CellLook> looks;
        /// Empty while it has nothing above the entities.
        Grid<CellLook> looksAbove;
        /// Empty until light needs them.
        Grid<std::uint8_t> heights;
    };

    void refresh(Rect places, const Map& map, const Mask& opaque);

    void keepLooks(Block& block, const CellStacks& stacks, const Map& map);

    LookAtlas m_atlas;
    LookAtlas m_atlasAbove;
    LevelArt m_art;
    /// By the number of a cell's theme, and then by tile.
    std::vector<std::vector<std::optional<TileDye>>> m_dyes;
    Rect m_bounds;
    Grid<Block> m_blocks;
};

} // namespace mattock
