#include "model/exchange/tiled/tiled_layers.h"

#include "model/exchange/reading/shape_cells.h"
#include "model/exchange/writing/art_properties.h"
#include "model/files/json/limit_checks.h"

#include <QColor>

namespace mattock {

namespace {

double opacityOf(const TiledElement& layer)
{
    const double shown = layer.real("opacity", 1);
    if (shown != 0) {
        return shown;
    }
    const Properties properties = layer.properties();
    const auto stated = properties.find(artProperties::opacity);
    const double* own = stated != properties.end() ? std::get_if<double>(&stated->second) : nullptr;
    return own != nullptr ? *own : 0;
}

/// Of a layer of objects, the reader skips only those that Mattock put there.
bool isOnlyForGames(const TiledElement& layer)
{
    return layer.tag() != "objectgroup" && layer.properties().contains(artProperties::forGames);
}

LayerStyle styleWithin(LayerStyle style, const TiledElement& layer)
{
    const QColor stated{QString::fromStdString(layer.text("tintcolor"))};
    const QColor tint = stated.isValid() ? stated : QColor{Qt::white};
    const auto times = [](int own, int other) {
        return static_cast<std::uint8_t>(((own * other) + 127) / 255);
    };
    style.isHidden = style.isHidden || !layer.flag("visible", true);
    style.opacity *= std::clamp(opacityOf(layer), 0.0, 1.0) * (tint.alpha() / 255.0);
    style.tint = {times(style.tint.red, tint.red()), times(style.tint.green, tint.green()),
                  times(style.tint.blue, tint.blue())};
    return style;
}

void collectLayers(const TiledLayer& group, QSizeF cell, std::vector<TiledLayer>& layers)
{
    for (const TiledElement& child : group.element.children()) {
        TiledLayer layer{
            group.name + (group.name.empty() ? "" : "/") + child.text("name"),
            child,
            group.offset
                + QPointF{child.real("offsetx") / cell.width(), child.real("offsety") / cell.height()},
            countOf(layers),
            styleWithin(group.style, child),
            group.isLocked || child.flag("locked")};
        if (child.tag() == "group") {
            collectLayers(layer, cell, layers);
        } else if (contains(words("layer objectgroup imagelayer"), child.tag()) && !isOnlyForGames(child)) {
            layers.push_back(std::move(layer));
        }
    }
}

} // namespace

QSizeF cellSizeOf(const TiledElement& map)
{
    return QSize{map.whole("tilewidth", usualSpriteSize), map.whole("tileheight", usualSpriteSize)}
        .expandedTo({1, 1});
}

std::vector<TiledLayer> layersOf(const TiledElement& map)
{
    std::vector<TiledLayer> layers;
    collectLayers({.element = map}, cellSizeOf(map), layers);
    return layers;
}

std::vector<TiledLayer> layersTagged(std::vector<TiledLayer> layers, std::string_view tag)
{
    std::erase_if(layers, [tag](const TiledLayer& layer) { return layer.element.tag() != tag; });
    return layers;
}

std::vector<std::pair<TiledElement, Rect>> blocksOf(const TiledLayer& layer, const TiledElement& map,
                                                    const std::string& file)
{
    constexpr int farthest = 1 << 28;
    std::vector<std::pair<TiledElement, Rect>> blocks;
    for (const TiledElement& block :
         map.flag("infinite") ? layer.element.childrenTagged("chunk") : std::vector{layer.element}) {
        const Size size{block.whole("width", map.whole("width")), block.whole("height", map.whole("height"))};
        checkMapSize(size, file, block.line());
        const Point corner{std::clamp(block.whole("x"), -farthest, farthest),
                           std::clamp(block.whole("y"), -farthest, farthest)};
        blocks.emplace_back(block, Rect::at(corner + shiftOf(layer.offset), size));
    }
    return blocks;
}

} // namespace mattock
