#pragma once

#include "model/exchange/tiled/tiled_element.h"

#include <QPointF>
#include <QSizeF>

namespace mattock {

struct TiledLayer {
    /// With the groups that it lies in: `group/layer`.
    std::string name;
    TiledElement element;
    /// In cells, with that of its groups.
    QPointF offset;
    /// Among all the map's layers, from the bottom.
    int order = 0;
    /// These have those of its groups too. The style has no offset.
    LayerStyle style;
    bool isLocked = false;
    bool isForShutJoints = false;
    /// It adds nothing to the map's meaning.
    bool isOnlyArt = false;
};

/// The pixels to a cell.
QSizeF cellSizeOf(const TiledElement& map);

/// The layers of tiles, of objects and of images, those in groups included, bottom first. Tiles and images
/// that Mattock wrote only for games are left out.
std::vector<TiledLayer> layersOf(const TiledElement& map);
/// Those with this tag.
std::vector<TiledLayer> layersTagged(std::vector<TiledLayer> layers, std::string_view tag);

/// A tile layer's chunks, or else the layer itself, each with its cells. Its offset moves those.
std::vector<std::pair<TiledElement, Rect>> blocksOf(const TiledLayer& layer, const TiledElement& map,
                                                    const std::string& file);

} // namespace mattock
