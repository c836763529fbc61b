#include "model/formats/tiled/tiled_reader.h"

#include "model/collections.h"
#include "model/formats/limit_checks.h"
#include "model/formats/maps/object_placement.h"
#include "model/formats/tiled/tiled_cells.h"
#include "model/formats/tiled/tiled_tilesets.h"
#include "model/text.h"

#include <QTransform>

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

struct Layer {
    /// With the groups that it lies in: `group/layer`.
    std::string name;
    TiledElement element;
    /// In pixels.
    QPointF offset;
};

/// The layers with this tag, bottom first.
void collectLayers(const Layer& group, std::string_view tag, std::vector<Layer>& layers)
{
    for (const TiledElement& child : group.element.children()) {
        const Layer layer{group.name + (group.name.empty() ? "" : "/") + child.text("name"), child,
                          group.offset + QPointF{child.real("offsetx"), child.real("offsety")}};
        if (child.tag() == tag) {
            layers.push_back(layer);
        } else if (child.tag() == "group") {
            collectLayers(layer, tag, layers);
        }
    }
}

/// The share of its size by which a tile object lies left of and above its position.
QPointF anchorOf(std::string_view alignment)
{
    const auto share = [](bool isFirst, bool isLast) {
        return 0.5 - (isFirst ? 0.5 : 0) + (isLast ? 0.5 : 0);
    };
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

class TiledReader {
public:
    TiledReader(const MapSource& source, const TiledElement& map)
        : m_source{source},
          m_map{map},
          m_tilesets{source, map},
          m_glossary{source, m_tilesets.vocabulary()},
          m_tileSize{
              QSize{map.whole("tilewidth", spritePixels), map.whole("tileheight", spritePixels)}.expandedTo(
                  {1, 1})}
    {
    }

    FoundMap read()
    {
        const Properties properties = m_map.properties();
        FoundMap found;
        readProperties(properties, m_source, found);
        std::vector<Layer> layers;
        collectLayers({.element = m_map}, "layer", layers);
        const std::vector<Layer> chosen = choose(layers);
        const Rect extent = extentOf(chosen);
        LayerStack stack{m_glossary, "tile number", extent.size()};
        for (const Layer& layer : chosen) {
            stack.startLayer(layer.name, [&](std::uint32_t number) {
                return m_tilesets.hintFor(number, found.level.tileSet);
            });
            for (const auto& [block, area] : blocksOf(layer)) {
                stack.add(readTiledCells(m_source, layer.element, block, area.size()),
                          area.corner() - extent.corner());
            }
        }
        const Rect area = isInfinite() ? stack.paintedBounds() : Rect::at({}, extent.size());
        checkMapSize(m_source, area.size());
        Map cells =
            std::move(stack).finish(area, isOurs(properties) ? std::optional{Meaning{}} : std::nullopt);
        cells.fields = std::move(found.level.map.fields);
        found.level.map = std::move(cells);
        const Point origin = extent.corner() + area.corner();
        if (const Layer* styles = findNamed(layers, floorStyleLayerName);
            styles != nullptr && isOurs(properties)) {
            readFloorStyles(*styles, origin, found.level.map);
        }
        placeObjects([&](const ObjectSink& place) { readObjects(origin, place); }, m_glossary,
                     isOurs(properties), found);
        return found;
    }

private:
    bool isInfinite() const { return m_map.text("infinite") == "1" || m_map.text("infinite") == "true"; }

    std::vector<Layer> choose(const std::vector<Layer>& layers) const
    {
        if (layers.empty()) {
            throw Failure::inFile(m_source.file, "the map has no tile layer to take cells from");
        }
        std::vector<Layer> chosen;
        for (const std::size_t index : chosenLayers(m_source, namesOf(layers))) {
            chosen.push_back(layers[index]);
        }
        const auto meaning = std::ranges::find(
            layers, meaningLayerName, [](const Layer& layer) { return lowered(layer.element.text("name")); });
        return m_source.layer.empty() && meaning != layers.end() ? std::vector{*meaning} : chosen;
    }

    /// A layer's chunks, or else the layer itself, each with its cells.
    std::vector<std::pair<TiledElement, Rect>> blocksOf(const Layer& layer) const
    {
        constexpr int farthest = 1 << 28;
        std::vector<std::pair<TiledElement, Rect>> blocks;
        for (const TiledElement& block :
             isInfinite() ? layer.element.childrenTagged("chunk") : std::vector{layer.element}) {
            const Size size{block.whole("width", m_map.whole("width")),
                            block.whole("height", m_map.whole("height"))};
            checkMapSize(m_source, size, block.line());
            blocks.emplace_back(block, Rect::at({std::clamp(block.whole("x"), -farthest, farthest),
                                                 std::clamp(block.whole("y"), -farthest, farthest)},
                                                size));
        }
        return blocks;
    }

    Rect extentOf(const std::vector<Layer>& layers) const
    {
        Rect extent;
        std::uint64_t unpacked = 0;
        for (const Layer& layer : layers) {
            for (const auto& [block, area] : blocksOf(layer)) {
                extent = extent.united(area);
                unpacked += sizeof(std::uint32_t) * area.size().area();
            }
        }
        checkUnpackedSize(unpacked, m_source.file);
        extent = isInfinite() ? extent : Rect{0, 0, m_map.whole("width"), m_map.whole("height")};
        checkMapSize(m_source, extent.size(), m_map.line());
        return extent;
    }

    void readFloorStyles(const Layer& layer, Point origin, Map& map) const
    {
        std::map<std::uint32_t, FloorStyle> styles{{0, FloorStyle::Plain}};
        auto known = styles.begin();
        for (const auto& [block, area] : blocksOf(layer)) {
            const Grid<std::uint32_t> numbers = readTiledCells(m_source, layer.element, block, area.size());
            for (const Point cell : area.intersected(map.bounds().moved(origin))) {
                if (const std::uint32_t number = numbers[cell - area.corner()]; number != known->first) {
                    known = styles.find(number);
                    known =
                        known != styles.end() ? known : styles.emplace(number, floorStyleOf(number)).first;
                }
                map.floors[cell - origin] = known->second;
            }
        }
    }

    FloorStyle floorStyleOf(std::uint32_t number) const
    {
        const TiledElement* tile = m_tilesets.tile(number);
        const int style =
            tile != nullptr ? parseInt(fieldText(tile->properties()["floor_style"])).value_or(0) : 0;
        return static_cast<FloorStyle>(std::clamp(style, 0, static_cast<int>(FloorStyle::Threshold)));
    }

    /// What supplies all that an object leaves out; empty if it has no template.
    const TiledElement& templateOf(const TiledElement& object)
    {
        const auto [known, isNew] = m_templates.try_emplace(object.text("template"));
        if (isNew && !known->first.empty()) {
            const TiledElement file = readReferred(m_source, m_source.pathOf(known->first), "the template")
                                          .value_or(TiledElement{});
            for (const TiledElement& model : file.childrenTagged("object")) {
                known->second = model;
            }
        }
        return known->second;
    }

    MapObject objectOf(const TiledElement& element, const TiledElement& model, QPointF offset) const
    {
        const auto real = [&](const char* name) { return element.real(name, model.real(name)); };
        MapObject object{.type = element.type(),
                         .name = (element.has("name") ? element : model).text("name"),
                         .properties = element.properties(),
                         .line = element.line()};
        if (object.type.empty()) {
            object.type = model.type();
        }
        object.properties.merge(model.properties());
        QRectF pixels{0, 0, real("width"), real("height")};
        if (element.has("gid") || model.has("gid")) {
            // A template numbers its tile by a tileset of its own, so only the object's number counts.
            object.tileNumber = withoutFlips(static_cast<std::uint32_t>(
                std::clamp<double>(element.real("gid"), 0, std::numeric_limits<std::uint32_t>::max())));
            const TiledTilesets::Tileset* tileset = m_tilesets.tilesetOf(object.tileNumber);
            const QPointF anchor =
                anchorOf(tileset != nullptr ? tileset->element.text("objectalignment") : "");
            pixels.setSize(pixels.isEmpty() ? m_tileSize : pixels.size());
            pixels.translate(-anchor.x() * pixels.width(), -anchor.y() * pixels.height());
            if (const TiledElement* tile = m_tilesets.tile(object.tileNumber);
                tile != nullptr && object.type.empty()) {
                object.type = tile->type();
                object.properties.merge(tile->properties());
            }
        }
        // Tiled turns an object about its position.

        pixels = QTransform{}
                     .rotate(real("rotation"))
                     .mapRect(pixels)
                     .translated(offset + QPointF{real("x"), real("y")});
        object.area = {pixels.x() / m_tileSize.width(), pixels.y() / m_tileSize.height(),
                       pixels.width() / m_tileSize.width(), pixels.height() / m_tileSize.height()};
        return object;
    }

    void readObjects(Point origin, const ObjectSink& place)
    {
        std::vector<Layer> layers;
        collectLayers({.element = m_map}, "objectgroup", layers);
        for (const Layer& layer : layers) {
            const std::string name = layer.element.text("name");
            const bool namesType =
                m_glossary.rules().find(name) != nullptr || meaningOfWord(name, m_source.content);
            for (const TiledElement& element : layer.element.childrenTagged("object")) {
                MapObject object = objectOf(element, templateOf(element), layer.offset);
                object.area.translate(-origin.x, -origin.y);
                if (object.type.empty() && namesType) {
                    object.type = name;
                }
                place(object);
            }
        }
    }

    const MapSource& m_source;
    const TiledElement& m_map;
    TiledTilesets m_tilesets;
    Glossary m_glossary;
    QSizeF m_tileSize;
    std::map<std::string, TiledElement> m_templates;
};

} // namespace

FoundMap readTiledMap(const MapSource& source, const TiledElement& map)
{
    if (map.tag() != "map") {
        throw Failure::inFile(
            source.file,
            map.tag() == "tileset"
                ? "this is a Tiled tileset and not a map; 'mattock import' makes a theme of its Wang set"
                : fmt::format("this holds a '{}', and not a Tiled map", map.tag()));
    }
    if (const std::string orientation = map.text("orientation");
        !orientation.empty() && orientation != "orthogonal") {
        throw Failure::inFile(source.file,
                              fmt::format("the map is {}; Mattock reads only orthogonal maps", orientation),
                              map.line());
    }
    return TiledReader{source, map}.read();
}

} // namespace mattock
