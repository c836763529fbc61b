#include "model/exchange/tiled/tiled_reader.h"

#include "model/collections.h"
#include "model/exchange/objects/object_placement.h"
#include "model/exchange/reading/layer_names.h"
#include "model/exchange/tiled/tiled_cells.h"
#include "model/exchange/tiled/tiled_layers.h"
#include "model/exchange/tiled/tiled_objects.h"
#include "model/exchange/tiled/tiled_tilesets.h"
#include "model/exchange/writing/art_properties.h"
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
    return name == "background" || name == floorStyleLayerName || sourceOfOurLayer(layer);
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

/// Whether its group has a layer of the same name as one that was chosen in another.
bool isOfOtherStorey(const TiledLayer& layer, const std::vector<TiledLayer>& chosen,
                     const std::vector<TiledLayer>& all)
{
    const std::string group = layer.name.substr(0, layer.name.rfind('/') + 1);
    return std::ranges::any_of(chosen, [&](const TiledLayer& other) {
        return findNamed(all, group + other.element.text("name")) != nullptr;
    });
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
        std::vector<TiledLayer> all = layersOf(m_map);
        for (TiledLayer& layer : all) {
            layer.isForShutJoints = isForShutJoints(layer, found.level.tileSet);
        }
        std::vector<TiledLayer> layers = layersTagged(all, "layer");
        // A painted layer may have any name, even `meaning`.
        std::erase_if(layers, [areOurs](const TiledLayer& layer) {
            return areOurs && sourceOfOurLayer(layer) == ShownLayer::Source::Painted;
        });
        const std::vector<TiledLayer> chosen = choose(layers, areOurs);
        const Rect extent = extentOf(chosen);
        LayerStack stack{m_glossary, extent, found.level.tileSet};
        for (const TiledLayer& layer : chosen) {
            const auto hints = [&](std::uint32_t number) {
                return m_tilesets.hintFor(number, found.level.tileSet);
            };
            stack.startLayer(layer.name, "tile number", hints, areOurs);
            for (const auto& [block, area] : blocksOf(layer, m_map, m_source.file)) {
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
        for (TiledLayer& layer : all) {
            layer.isOnlyArt = !m_source.layer.empty() && !belongsTo(layer, chosen, layers);
            layer.style.isHidden =
                layer.style.isHidden || (layer.isOnlyArt && isOfOtherStorey(layer, chosen, layers));
        }
        std::optional<TiledArt> art;
        if (m_source.sheets != nullptr) {
            art.emplace(m_source, m_map, m_tilesets, found, origin);
        }
        placeObjects(
            [&](const ObjectSink& place) {
                readTiledObjects(m_map, layersTagged(all, "objectgroup"), m_tilesets,
                                 areOurs ? nullptr : &classes, m_glossary, origin, art ? &*art : nullptr,
                                 place);
                if (found.declared) {
                    classes.addHints(*found.declared);
                }
            },
            m_glossary, areOurs, found);
        if (art) {
            std::move(*art).finish(all);
        }
        return found;
    }

private:
    bool isInfinite() const { return m_map.flag("infinite"); }

    /// A layer that is only named so is not, if it holds the doors themselves.
    bool isForShutJoints(const TiledLayer& layer, const TileSet& tiles) const
    {
        if (const std::optional<bool> stated = statedFlagOf(layer, artProperties::shutJoints)) {
            return *stated;
        }
        if (layer.element.tag() != "layer" || !isNamedForShutJoints(layer.name)) {
            return false;
        }
        const auto hints = [&](std::uint32_t number) { return m_tilesets.hintFor(number, tiles); };
        return std::ranges::none_of(blocksOf(layer, m_map, m_source.file), [&](const auto& block) {
            return holdsDoors(readTiledCells(m_source, layer.element, block.first, block.second.size()),
                              m_glossary, hints);
        });
    }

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
        if (!std::ranges::all_of(chosen, &TiledLayer::isForShutJoints)) {
            std::erase_if(chosen, std::mem_fn(&TiledLayer::isForShutJoints));
        }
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

    Rect extentOf(const std::vector<TiledLayer>& layers) const
    {
        Rect extent = frame();
        std::uint64_t unpacked = 0;
        for (const TiledLayer& layer : layers) {
            for (const auto& [block, area] : blocksOf(layer, m_map, m_source.file)) {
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
        for (const auto& [block, area] : blocksOf(layer, m_map, m_source.file)) {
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
