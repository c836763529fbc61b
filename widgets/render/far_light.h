#pragma once

#include "model/sight/light.h"
#include "widgets/render/scene.h"

namespace mattock {

/// Multiplies pictures by one still tint for each cell, which is the light of the rules. Seen from afar, a
/// large level has thousands of lamps in view, and cells too small to show the edge of a shadow.
///
/// The tints are kept in blocks, for every zoom, until the block's lamps or the walls near it change.
class FarLight {
public:
    void apply(QImage& image, const Frame& frame, const Lighting& lighting, const Mask& opaque);
    /// Drops the tints that these cells could affect.
    void forget(Rect cells);

    /// How many blocks have been lit so far, which tells how well they are kept.
    int blocksLit() const { return m_blocksLit; }

private:
    struct Block {
        std::vector<Light> lights;
        /// A packed tint for each cell. Empty until the block has been lit.
        Grid<QRgb> tints;
    };

    void refresh(Rect cells, const Lighting& lighting, const Mask& opaque);

    Grid<Block> m_blocks;
    Color m_ambient;
    int m_blocksLit = 0;
};

} // namespace mattock
