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
};

/// The pixels to a cell.
QSizeF cellSizeOf(const TiledElement& map);

/// The layers with this tag, those in groups included, bottom first.
std::vector<TiledLayer> layersOf(const TiledElement& map, std::string_view tag);

} // namespace mattock
