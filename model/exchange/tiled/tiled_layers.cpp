#include "model/exchange/tiled/tiled_layers.h"

namespace mattock {

namespace {

void collectLayers(const TiledLayer& group, std::string_view tag, QSizeF cell,
                   std::vector<TiledLayer>& layers)
{
    for (const TiledElement& child : group.element.children()) {
        const TiledLayer layer{
            group.name + (group.name.empty() ? "" : "/") + child.text("name"), child,
            group.offset
                + QPointF{child.real("offsetx") / cell.width(), child.real("offsety") / cell.height()}};
        if (child.tag() == tag) {
            layers.push_back(layer);
        } else if (child.tag() == "group") {
            collectLayers(layer, tag, cell, layers);
        }
    }
}

} // namespace

QSizeF cellSizeOf(const TiledElement& map)
{
    return QSize{map.whole("tilewidth", usualSpriteSize), map.whole("tileheight", usualSpriteSize)}
        .expandedTo({1, 1});
}

std::vector<TiledLayer> layersOf(const TiledElement& map, std::string_view tag)
{
    std::vector<TiledLayer> layers;
    collectLayers({.element = map}, tag, cellSizeOf(map), layers);
    return layers;
}

} // namespace mattock
