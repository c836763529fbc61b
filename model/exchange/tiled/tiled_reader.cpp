#include "model/exchange/tiled/tiled_reader.h"

#include "model/collections.h"
#include "model/exchange/objects/object_placement.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/exchange/tiled/tiled_cells.h"
#include "model/exchange/tiled/tiled_layers.h"
#include "model/exchange/tiled/tiled_objects.h"
#include "model/exchange/tiled/tiled_tilesets.h"
#include "model/files/json/limit_checks.h"
#include "model/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

/// Whether Mattock wrote this layer to show the map, and not to say what it means.
bool isOurArt(const TiledLayer& layer)
{
    const std::string name = layer.element.text("name");
    return name == "background" || name == floorStyleLayerName
           || (name.starts_with("art ") && parseInt(name.substr(4)));
}

/// Objects belong to the cells of the nearest group round them that has any.
bool belongsTo(const TiledLayer& objects, const std::vector<TiledLayer>& chosen,
               const std::vector<TiledLayer>& all)
{
    for (std::string group = objects.name; group.find('/') != std::string::npos;) {
        group.erase(group.rfind('/'));
        const auto liesIn = [&group](const TiledLayer& layer) { return layer.name.starts_with(group + '/'); };
        if (std::ranges::any_of(all, liesIn)) {
            return std::ranges::any_of(chosen, liesIn);
        }
    }
    return true;
}

class TiledReader {
public:
    TiledReader(const MapSource& source, const TiledElement& map)
        : m_source{source}, m_map{map}, m_tilesets{source, map}, m_glossary{source, m_tilesets.vocabulary()}
    {
    }

    FoundMap read()
    {
        Properties properties = m_map.properties();
        const bool areOurs = isOurs(properties);
        TiledClasses classes{tiledTypesFor(m_source), m_map};
        if (!areOurs) {
            classes.complete(m_map, m_map.text("class"), std::string{owners::piece}, properties);
        }
        FoundMap found{.declared = Declarations{}};
        readProperties(properties, m_source, found);
        if (found.declared) {
            classes.declare(*found.declared);
        }
        const std::vector<TiledLayer> layers = layersOf(m_map, "layer");
        const std::vector<TiledLayer> chosen = choose(layers, areOurs);
        const Rect extent = extentOf(chosen);
        LayerStack stack{m_glossary, extent, found.level.tileSet};
        for (const TiledLayer& layer : chosen) {
            stack.startLayer(layer.name, "tile number", [&](std::uint32_t number) {
                return m_tilesets.hintFor(number, found.level.tileSet);
            });
            for (const auto& [block, area] : blocksOf(layer)) {
                stack.add(readTiledCells(m_source, layer.element, block, area.size()), area.corner());
            }
        }
        const Rect area = stack.boundsWith(frame());
        checkMapSize(area.size(), m_source.file);
        std::move(stack).finish(area, areOurs ? std::optional{Meaning{}} : std::nullopt, found.level.map);
        const Point origin = area.corner();
        if (const TiledLayer* styles = findNamed(layers, floorStyleLayerName); styles != nullptr && areOurs) {
            readFloorStyles(*styles, origin, found.level.map);
        }
        std::vector<TiledLayer> objects = layersOf(m_map, "objectgroup");
        std::erase_if(objects, [&](const TiledLayer& layer) {
            return !m_source.layer.empty() && !belongsTo(layer, chosen, layers);
        });
        placeObjects(
            [&](const ObjectSink& place) {
                readTiledObjects(m_map, objects, m_tilesets, areOurs ? nullptr : &classes, m_glossary, origin,
                                 place);
                if (found.declared) {
                    classes.addHints(*found.declared);
                }
            },
            m_glossary, areOurs, found);
        return found;
    }

private:
    bool isInfinite() const { return m_map.text("infinite") == "1" || m_map.text("infinite") == "true"; }

    /// Empty for an infinite map.
    Rect frame() const
    {
        return isInfinite() ? Rect{} : Rect{0, 0, m_map.whole("width"), m_map.whole("height")};
    }

    std::vector<TiledLayer> choose(const std::vector<TiledLayer>& layers, bool areOurs) const
    {
        if (layers.empty()) {
            m_source.fail("the map has no tile layer to take cells from");
        }
        std::vector<TiledLayer> chosen = transformed(chosenLayers(m_source, namesOf(layers)),
                                                     [&](std::size_t index) { return layers[index]; });
        const auto meaning = std::ranges::find(layers, meaningLayerName, [](const TiledLayer& layer) {
            return lowered(layer.element.text("name"));
        });
        if (!m_source.layer.empty() || meaning == layers.end()) {
            return chosen;
        }
        // What a designer has added to our map goes on top.
        std::erase_if(chosen, [&](const TiledLayer& layer) {
            return !areOurs || isOurArt(layer) || layer.name == meaning->name;
        });
        chosen.insert(chosen.begin(), *meaning);
        return chosen;
    }

    /// A layer's chunks, or else the layer itself, each with its cells.
    std::vector<std::pair<TiledElement, Rect>> blocksOf(const TiledLayer& layer) const
    {
        constexpr int farthest = 1 << 28;
        std::vector<std::pair<TiledElement, Rect>> blocks;
        for (const TiledElement& block :
             isInfinite() ? layer.element.childrenTagged("chunk") : std::vector{layer.element}) {
            const Size size{block.whole("width", m_map.whole("width")),
                            block.whole("height", m_map.whole("height"))};
            checkMapSize(size, m_source.file, block.line());
            blocks.emplace_back(block, Rect::at({std::clamp(block.whole("x"), -farthest, farthest),
                                                 std::clamp(block.whole("y"), -farthest, farthest)},
                                                size)
                                           .moved(shiftOf(layer.offset)));
        }
        return blocks;
    }

    Rect extentOf(const std::vector<TiledLayer>& layers) const
    {
        Rect extent = frame();
        std::uint64_t unpacked = 0;
        for (const TiledLayer& layer : layers) {
            for (const auto& [block, area] : blocksOf(layer)) {
                extent = extent.united(area);
                unpacked += sizeof(std::uint32_t) * area.size().area();
            }
        }
        checkUnpackedSize(unpacked, m_source.file);
        checkMapSize((isInfinite() ? extent : frame()).size(), m_source.file, m_map.line());
        checkMapSize(extent.size(), m_source.file, m_map.line());
        return extent;
    }

    void readFloorStyles(const TiledLayer& layer, Point origin, Map& map) const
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

    const MapSource& m_source;
    const TiledElement& m_map;
    TiledTilesets m_tilesets;
    Glossary m_glossary;
};

} // namespace

FoundMap readTiledMap(const MapSource& source, const TiledElement& map)
{
    if (map.tag() != "map") {
        source.fail(
            map.tag() == "tileset"
                ? "this is a Tiled tileset and not a map; 'mattock import' makes a theme of its Wang set"
                : fmt::format("this holds a '{}', and not a Tiled map", map.tag()));
    }
    if (const std::string orientation = map.text("orientation");
        !orientation.empty() && orientation != "orthogonal") {
        source.fail(fmt::format("the map is {}; Mattock reads only orthogonal maps", orientation),
                    map.line());
    }
    return TiledReader{source, map}.read();
}

} // namespace mattock
