#include "model/collections.h"
#include "model/exchange/objects/object_placement.h"
#include "model/exchange/reading/layer_stack.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/files/json/limit_checks.h"

#include <fmt/format.h>

#include <limits>

namespace mattock {

namespace {

/// Ogmo keeps a layer's cells under one of these keys, or in rows under the same with `2D` after it.
constexpr std::array cellKeys{"grid", "data", "dataCoords"};

Properties valuesIn(const JsonNode& owner)
{
    Properties properties;
    for (const auto& [name, value] : owner.membersOf("values")) {
        properties[name] = propertyOf(value);
    }
    return properties;
}

/// A layer of cells. Each is a symbol of a grid, a tile's id or a tile's place in its tileset.
class OgmoCells {
public:
    OgmoCells(JsonNode layer, std::string key) : m_layer{std::move(layer)}, m_key{std::move(key)} {}

    std::string name() const { return m_layer["name"].text(); }
    bool isGrid() const { return m_key.starts_with("grid"); }

    QSizeF cellSize() const
    {
        return QSize{m_layer["gridCellWidth"].number(1, limits::statistic),
                     m_layer["gridCellHeight"].number(1, limits::statistic)};
    }

    Rect area() const
    {
        constexpr int most = std::numeric_limits<int>::max();
        const QSizeF cell = cellSize();
        return Rect::at(
            shiftOf({m_layer.realOf("offsetX") / cell.width(), m_layer.realOf("offsetY") / cell.height()}),
            {m_layer["gridCellsX"].number(0, most), m_layer["gridCellsY"].number(0, most)});
    }

    Grid<std::uint32_t> numbers()
    {
        const Size size = area().size();
        const JsonNode all = m_layer[m_key];
        Grid<std::uint32_t> numbers{size};
        int count = 0;
        for (const JsonNode& row : m_key.ends_with("2D") ? all.items() : std::vector{all}) {
            for (const JsonNode& cell : row.items()) {
                numbers.fill(Rect::at({count % size.width, count / size.width}), numberOf(cell));
                ++count;
            }
        }
        if (count != size.area()) {
            all.fail(fmt::format("holds {}, but the layer is {}×{}", counted(count, "cell"), size.width,
                                 size.height));
        }
        return numbers;
    }

    const std::string& spellingOf(std::uint32_t number) const { return m_spellings.at(number - 1); }

private:
    /// Empty for an empty cell.
    std::string spell(const JsonNode& cell) const
    {
        if (isGrid()) {
            const std::string symbol = cell.isText() ? cell.text() : cell.dump();
            return symbol == "0" ? "" : symbol;
        }
        // The three highest bits of a number flip and turn its tile.
        const auto unflipped = [](const JsonNode& number) {
            return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(number.real(), -4e9, 5e9)))
                   & 0x1fff'ffffU;
        };
        const std::vector<JsonNode> parts = cell.isList() ? cell.items() : std::vector{cell};
        if (parts.empty() || parts.front().real() == -1) {
            return {};
        }
        return parts.size() == 1 ? fmt::format("t{}", unflipped(parts[0]))
                                 : fmt::format("t{},{}", unflipped(parts[0]), unflipped(parts[1]));
    }

    std::uint32_t numberOf(const JsonNode& cell)
    {
        const auto [known, isNew] = m_numbers.try_emplace(spell(cell), m_numbers.size());
        if (isNew) {
            checkValueCount(m_numbers.size());
            m_spellings.push_back(known->first);
        }
        return known->second;
    }

    JsonNode m_layer;
    std::string m_key;
    std::map<std::string, std::uint32_t> m_numbers{{"", 0}};
    std::vector<std::string> m_spellings;
};

/// Bottom first.
std::vector<OgmoCells> cellLayersIn(const JsonNode& file)
{
    std::vector<OgmoCells> layers;
    for (const JsonNode& layer : file["layers"].items()) {
        for (const std::string plain : cellKeys) {
            if (const std::string key = layer.find(plain) ? plain : plain + "2D"; layer.find(key)) {
                layers.emplace_back(layer, key);
            }
        }
    }
    std::ranges::reverse(layers);
    return layers;
}

void readOgmoEntities(const JsonNode& layer, QSizeF cell, Point origin, const ObjectSink& place)
{
    for (const JsonNode& entity : layer.itemsOf("entities")) {
        const auto along = [&](const std::string& axis) {
            return entity[lowered(axis)].real() + layer.realOf("offset" + axis)
                   - entity.realOf("origin" + axis);
        };
        // Only a resizable entity states its size.
        MapObject object{.type = entity["name"].text(),
                         .area = {(along("X") / cell.width()) - origin.x,
                                  (along("Y") / cell.height()) - origin.y,
                                  entity.realOf("width", cell.width()) / cell.width(),
                                  entity.realOf("height", cell.height()) / cell.height()},
                         .properties = valuesIn(entity)};
        if (!entity.itemsOf("nodes").empty()) {
            object.properties.try_emplace("nodes", entity["nodes"].dump());
        }
        place(object);
    }
}

} // namespace

std::vector<FoundMap> readOgmoLevel(const MapSource& source, const JsonNode& file)
{
    std::vector<OgmoCells> layers = cellLayersIn(file);
    if (layers.empty()) {
        source.fail("the level has no grid or tile layer to take cells from");
    }
    const std::vector<std::string> names = transformed(layers, &OgmoCells::name);
    // Beside a grid, tiles are art.
    std::vector<std::size_t> chosen = chosenLayers(source, names);
    if (source.layer.empty() && std::ranges::any_of(layers, &OgmoCells::isGrid)) {
        std::erase_if(chosen, [&layers](std::size_t index) { return !layers[index].isGrid(); });
    }
    std::vector<NumberLayer> stacked;
    for (const std::size_t index : chosen) {
        OgmoCells& layer = layers[index];
        checkMapSize(layer.area().size(), source.file);
        stacked.push_back({layer.name(), layer.isGrid() ? "value" : "tile", layer.area(),
                           [&layer] { return layer.numbers(); },
                           [&layer, &chosen](std::uint32_t number) {
                               return NumberHint{.spelling = layer.spellingOf(number),
                                                 .isLayersOwn = chosen.size() > 1};
                           }});
    }
    FoundMap found;
    readProperties(valuesIn(file), source, found);
    const Glossary glossary{source, fmt::format("ogmo/{}", fmt::join(names, "+"))};
    const Point origin = stackLayers(stacked, glossary, std::nullopt, found.level);
    const auto readObjects = [&](const ObjectSink& place) {
        for (const JsonNode& layer : file["layers"].items()) {
            readOgmoEntities(layer, layers[chosen.front()].cellSize(), origin, place);
            if (!layer.itemsOf("decals").empty()) {
                source.warn(fmt::format("skipped the decals of the layer '{}', which are only art",
                                        layer["name"].text()));
            }
        }
    };
    placeObjects(readObjects, glossary, false, found);
    return {std::move(found)};
}

} // namespace mattock
